// Writes the plugin's zip, with the part of dist/ that its pages use. An argument names the file.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { pluginCatalogue } from './catalogue.js';

const catalogue = pluginCatalogue();
const textOf = (path) => readFileSync(path, 'utf8');

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), textOf(join(folder, path))]);
}

/** `arcade.js` and the chunks that it leads to. Most of the others belong to the tags' own scripts. */
function library() {
  const chunks = filesIn('dist').filter(([path]) => /^chunks\/.*\.js$/.test(path));
  const reached = new Map([['arcade.js', textOf('dist/arcade.js')]]);
  for (const text of reached.values())
    for (const chunk of chunks) if (text.includes(basename(chunk[0], '.js'))) reached.set(...chunk);
  return [...reached].map(([path, text]) => [
    `arcade/${path}`,
    text.replace(/^\/\/# sourceMappingURL=.*/m, ''),
  ]);
}

/** Its stand-in, such as `<game-2048-waiting>`, keeps the same space as a tag that is loading. */
const TAGS = RegExp(Object.keys(catalogue.attributes).join('|'), 'g');
const spaces = textOf('dist/arcade.css').replace(TAGS, ':is($&,$&-waiting)');

const files = Object.fromEntries([
  ...filesIn('wordpress/plugin'),
  ...library(),
  ['THIRD-PARTY-NOTICES.txt', textOf('dist/THIRD-PARTY-NOTICES.txt')],
  ['catalogue.json', JSON.stringify(catalogue)],
  ['LICENSE', textOf('LICENSE')],
]);
files['game.css'] += `\n${spaces}`;
files['arcade-elements.php'] = files['arcade-elements.php'].replace('{version}', catalogue.version);

const target = process.argv[2] ?? 'arcade-elements.zip';
const packed = Object.entries(files).map(([path, text]) => [
  `arcade-elements/${path}`,
  Buffer.from(text),
]);
writeFileSync(target, zipSync(Object.fromEntries(packed)));
console.log(`Wrote ${target}. In WordPress, upload it under Plugins → Add New.`);
