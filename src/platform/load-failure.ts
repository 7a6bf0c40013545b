import { messageOf } from '../core/values.js';

/** What Chromium, Firefox and WebKit say of an `import()` or a `fetch()` that got no file. */
const BROWSERS_WORDS =
  /dynamically imported module|Importing a module script failed|^Failed to fetch|^NetworkError|^Load failed/;

/** Marks whatever goes wrong while code is fetched, so that it is not taken for a fault in that code. */
export function asLoadFailure(cause: unknown): never {
  throw Object.assign(Error(messageOf(cause), { cause }), { name: 'NetworkError' });
}

/** Whether another try may succeed. */
export function isLoadFailure(error: unknown): boolean {
  const { name, message } = Object(error) as Error;
  return name === 'NetworkError' || (name === 'TypeError' && BROWSERS_WORDS.test(message));
}
