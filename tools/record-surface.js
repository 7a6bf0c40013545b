// Lists what the built package adds to the public surface that every later release must keep.
// Run it for a release. It never takes a line away.
import { appendFileSync, readFileSync } from 'node:fs';
import { publicSurface, releasedSurface, SURFACES } from './surface.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const file = `${SURFACES}/${version}.txt`;

const released = new Set(releasedSurface());
const added = publicSurface().filter((line) => !released.has(line));
appendFileSync(file, added.map((line) => `${line}\n`).join(''));
console.log(`Added ${added.length} lines to ${file}.`);
