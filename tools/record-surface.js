// Adds the built package's public surface to the list that every later release must keep.
// Run it for a release. It never takes a line away.
import { appendFileSync, readFileSync } from 'node:fs';
import { publicSurface } from './surface.js';

const FILE = 'test/fixtures/released-surface.txt';

const released = new Set(readFileSync(FILE, { encoding: 'utf8', flag: 'a+' }).split('\n'));
const added = publicSurface().filter((line) => !released.has(line));
appendFileSync(FILE, added.map((line) => `${line}\n`).join(''));
console.log(`Added ${added.length} lines to ${FILE}.`);
