/** Whether this is `npm run test:long` or `test:full`. The first runs every file that asks. */
export const isLongRun = !!(process.env.LONG_TESTS || process.env.FULL_TESTS);

/** `npm test` takes a sample of the cases, and a long run takes them all. */
export const cases = (sample, all) => (isLongRun ? all : sample);

/** Only `npm run test:full` repeats a test in full. */
export const times = (sample, whole) => (process.env.FULL_TESTS ? whole : sample);
