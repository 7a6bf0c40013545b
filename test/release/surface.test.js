import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { publicSurface } from '../../tools/surface.js';

// surface.browser.js checks that the elements really have what the manifest says here.
it('the package declares and exports all that any release did', () => {
  const released = readFileSync('test/fixtures/released-surface.txt', 'utf8').trim().split('\n');
  const present = new Set(publicSurface());
  expect(released.length).toBeGreaterThan(1000);
  expect(released.filter((line) => !present.has(line))).toEqual([]);
});
