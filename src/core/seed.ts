// The one module in core that sees the clock and real randomness. Rules get the finished seed.

/** Text that no other run or writer will share. */
export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** The seed that a host's setting names now: `daily` is the UTC date, and `''` is none. */
export function currentSeed(setting: string): string {
  return setting.toLowerCase() === 'daily' ? new Date().toISOString().slice(0, 10) : setting;
}
