// These tests install from the registry, so `npm test` leaves them out.
export default {
  test: { include: ['test/installed/*.check.js'], testTimeout: 240_000, hookTimeout: 900_000 },
};
