import { replace } from './elements.js';

/** Stops the page's clock, so that a slow driver cannot make a quick press a late one. Gives the way to move it on. */
export function holdClock() {
  let now = performance.now();
  replace(performance, 'now', () => now);
  return (ms) => void (now += ms);
}

const RealDate = Date;

/** Sets the wall clock, which runs on from there, until the test ends. */
export function setDate(time) {
  const offset = new RealDate(time).getTime() - RealDate.now();
  class ShiftedDate extends RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [ShiftedDate.now()]));
    }

    static now() {
      return RealDate.now() + offset;
    }
  }
  replace(window, 'Date', ShiftedDate);
}

/** As when the player comes back to the tab at another time. */
export function returnAt(time) {
  setDate(time);
  document.dispatchEvent(new Event('visibilitychange'));
}
