// What a test may ask of the browser's driver. Where the driver cannot, the test is skipped.
import { executeServerCommand } from '@web/test-runner-commands';

let running;
beforeEach(function () {
  running = this.currentTest;
});

async function ask(command, payload) {
  const answer = await executeServerCommand(command, payload);
  const { lacks } = answer;
  if (!lacks) return answer;
  // The runner reports nothing of a skipped test but its title.
  running.title += ` (this driver has no ${lacks})`;
  running.skip();
}

export const devtools = (method, params) => ask('devtools', { method, params });

/** `touchStart` and `touchMove` take every finger that is down; `touchEnd` lifts them all. */
export const touch = (type, ...points) => ask('touch', { type, points });

/** Puts a pen `down`, makes it `move`, or takes it `up`. */
export const pen = (type, [x, y]) => ask('pen', { type, x, y });

/** What the screen shows, as a PNG in base 64. */
export const screenAsPng = async () => (await ask('screenshot')).png;

/** For a test in which touches have to reach the browser's own scrolling. */
export const needPanning = () => ask('panning');

export async function emulateMedia({ reducedMotion, colorScheme }) {
  const features = Object.entries({
    'prefers-reduced-motion': reducedMotion,
    'prefers-color-scheme': colorScheme,
  }).filter(([, value]) => value);
  await ask('media', Object.fromEntries(features));
  // Firefox tells its pages a moment later.
  while (!features.every(([name, value]) => matchMedia(`(${name}: ${value})`).matches))
    await new Promise(requestAnimationFrame);
}
