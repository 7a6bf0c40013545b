import { replace } from './elements.js';

const CANCELLERS = {
  setTimeout: 'clearTimeout',
  setInterval: 'clearInterval',
  requestAnimationFrame: 'cancelAnimationFrame',
};

/** Follows the timers and animation frames that are asked for from now until the test ends. */
export function trackTimers() {
  const { setTimeout } = window;
  const pending = new Map();
  for (const [starter, canceller] of Object.entries(CANCELLERS)) {
    const [start, cancel] = [window[starter], window[canceller]];
    const nameOf = (id) => (starter === 'requestAnimationFrame' ? `frame ${id}` : `timer ${id}`);
    replace(window, starter, (task, ...rest) => {
      const id = start(
        (...given) => {
          if (starter !== 'setInterval') pending.delete(nameOf(id));
          task(...given);
        },
        ...rest,
      );
      pending.set(nameOf(id), starter);
      return id;
    });
    replace(window, canceller, (id) => (pending.delete(nameOf(id)), cancel(id)));
  }
  return {
    pending: () => [...pending.values()],
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  };
}
