// `npm run bench` runs every benchmark against the built package; `npm run bench -- 2048` runs one.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const all = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? [],
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) throw Error(`No benchmark is named ${unknown}. There are: ${all.join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of wanted) {
  console.log(`\n## ${name}`);
  await import(`./${name}.bench.js`);
}
