// Every code sample in the manual is run or type-checked. Two pages have tests of their own.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { elements } from '../../tools/catalogue.js';
import { startSite } from '../support/site.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const textOf = (page) => readFileSync(page, 'utf8');

const TESTED_ELSEWHERE = ['docs/frameworks.md', 'docs/embed.md'];
const samples = PAGES.filter((page) => !TESTED_ELSEWHERE.includes(page)).flatMap((page) =>
  [...textOf(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code], index) => ({
    name: `${page} #${index + 1}`,
    language,
    code,
  })),
);
const samplesIn = (wanted) => samples.filter(({ language }) => language === wanted);

/** As much of a server's answer as a start screen needs. */
const BOARD = {
  ...{ game: '2048', options: {}, state: 'open', attempts: 1, periods: ['day'] },
  ...{ day: '2027-01-01', now: '2027-01-01T12:00Z', nextDayAt: '2027-01-02T00:00Z' },
};

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

describe('the manual', () => {
  it('has samples only in languages that are checked here', () => {
    expect(
      samples.filter(({ language }) => !['js', 'ts', 'html', 'json', 'sh'].includes(language)),
    ).toEqual([]);
    for (const { code } of samplesIn('json')) JSON.parse(code);
  });

  it.each(samplesIn('js'))('$name runs, and gives what its comments say', ({ code }) => {
    const asserting = code.replace(
      /^(?!const|import)(.+); \/\/ (true|false|\d+|'[^']*')$/gm,
      'assert.equal($1, $2);',
    );
    const script = `import assert from 'node:assert/strict';\n${asserting}`;
    expect(() =>
      execFileSync(process.execPath, ['--input-type=module', '-e', script], { stdio: 'pipe' }),
    ).not.toThrow();
  });

  it.each(samplesIn('html'))('$name works in a page', async ({ code }) => {
    site.host.pages.set('/scores', '[]');
    site.host.pages.set('/v1/boards/daily', JSON.stringify(BOARD));
    site.host.pages.set('/v1/boards/daily/scores', '{ "entries": [] }');
    for (const [picture] of code.matchAll(/\/bakery\/[\w.-]+/g))
      site.host.pages.set(picture, {
        body: textOf('test/fixtures/pictures/sticky-bun.svg'),
        headers: { 'content-type': 'image/svg+xml' },
      });
    const page = await site.open(
      `${code.replaceAll(/\/arcade\/|http:\/\/localhost:8787\//g, '/')}<script type="module" src="/arcade.js"></script>`,
    );
    const shown = await page.evaluate(
      async (tags) => {
        const found = [
          document,
          ...[...document.querySelectorAll('div')].flatMap((box) => box.shadowRoot ?? []),
        ].flatMap((root) => [...root.querySelectorAll(tags)]);
        for (const element of found)
          await customElements.whenDefined(element.localName).then(() => element.ready);
        await new Promise((resolve) => setTimeout(resolve, 200));
        return found.length;
      },
      elements.map(({ tag }) => tag).join(),
    );
    const problems = (await page.evaluate('problems')).filter(
      (code) => code !== 'storage-unavailable',
    );
    expect([shown > 0, problems, page.errors]).toEqual([true, [], []]);
    await page.close();
  });

  it('has TypeScript that compiles', () => {
    const files = new Map(
      samplesIn('ts').map(({ code }, index) => [
        resolve(/^\/\/ (src\S+)/.exec(code)?.[1] ?? `sample-${index}.ts`),
        code,
      ]),
    );
    const options = {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2023,
      types: [],
      skipLibCheck: true,
    };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (path) => files.get(path) ?? readFile(path);
    const faults = ts.getPreEmitDiagnostics(ts.createProgram([...files.keys()], options, host));
    expect([
      files.size > 0,
      faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
    ]).toEqual([true, []]);
  });

  it.each(PAGES)('%s names only scripts, tools and pages that exist', (page) => {
    const { scripts } = JSON.parse(textOf('package.json'));
    const text = textOf(page);
    const all = (pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
    expect(all(/npm run ([\w:-]+)/g).filter((script) => !(script in scripts))).toEqual([]);
    const paths = [
      ...all(/node (tools\/\S+\.js)/g),
      ...all(/\]\((?!http)([^)#]+)/g).map((link) => join(dirname(page), link)),
    ];
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});
