// `npm test` with the long tests run whole.
process.env.FULL_TESTS = '1';
await import('./test.js');
