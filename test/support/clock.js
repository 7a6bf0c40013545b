import { replace } from './elements.js';

/** Stops the page's clock, so that a slow driver cannot make a quick press a late one. Gives the way to move it on. */
export function holdClock() {
  let now = performance.now();
  replace(performance, 'now', () => now);
  return (ms) => void (now += ms);
}
