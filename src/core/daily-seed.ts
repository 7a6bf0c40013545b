import { dayAt, type Zone } from './days.js';
import { isDailySeed, now } from './seed.js';

/** The seed that a host's setting names now: `daily` is the date, and `''` is none. */
export function currentSeed(setting: string, zone: Zone = 'UTC'): string {
  return isDailySeed(setting) ? dayAt(now(), zone) : setting;
}
