import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const samples = [
  ...read('docs/frameworks.md').matchAll(/(?:<!-- (\S+) -->\n\n)?```(\w+)\n(.*?)```/gs),
].map(([, path, language, code]) => ({ path, language, code }));

it('docs/frameworks.md shows the tested apps’ files as they are', () => {
  const sources = samples.filter(({ language }) => !['json', 'sh'].includes(language));
  expect(sources).not.toEqual([]);
  for (const { path, code } of sources) {
    expect(path, code).toMatch(/^test\/installed\/apps\//);
    expect(code).toBe(read(path));
  }
});

it('docs/frameworks.md points the editor at files that the package exports', () => {
  const { exports } = JSON.parse(read('package.json'));
  const settings = JSON.parse(samples.find(({ language }) => language === 'json').code);
  for (const [setting, list] of Object.entries({
    'html.customData': 'tags',
    'css.customData': 'properties',
  })) {
    const path = settings[setting][0].replace('node_modules/arcade-elements/', '');
    expect(exports[path]).toBe(path);
    expect(JSON.parse(read(path))).toHaveProperty(list);
  }
});
