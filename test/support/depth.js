/** `npm test` runs a quick sample of the long tests, and `npm run test:full` runs them whole. */
export const times = (sample, whole) => (process.env.FULL_TESTS ? whole : sample);
