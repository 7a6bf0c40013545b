// The one module in core that sees the clock and real randomness. Rules get the finished seed.

/** Text that no other run or writer will share. */
export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Milliseconds since 1970. */
export function now(): number {
  return new Date().getTime();
}

/** Whether a host's `seed` asks for each day's own. */
export const isDailySeed = (setting: string): boolean => setting.toLowerCase() === 'daily';
