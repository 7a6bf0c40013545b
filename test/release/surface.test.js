import { expect, it } from 'vitest';
import { publicSurface, releasedSurface } from '../../tools/surface.js';

// That the elements really have what the manifest says is for surface.browser.js and each feature's tests.
it('the package declares and exports all that any release did', () => {
  const released = releasedSurface();
  const present = new Set(publicSurface());
  expect(released.length).toBeGreaterThan(1000);
  expect(released.filter((line) => !present.has(line))).toEqual([]);
});
