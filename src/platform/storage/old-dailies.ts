import { promisifyRequest } from 'idb-keyval';
import { isDay } from '../../core/days.js';
import { keysUnder, transact } from './database.js';
import type { Address } from './save-slot.js';

/** Of the days that were played, and as many again of those that were only looked at. */
const DAYS_KEPT = 30;

/** What outlasts its day: scores that have yet to be sent, and saves that were set aside. */
const KEPT = ['unsent', 'aside'];

const SIGNS_OF_PLAY = ['moves', 'closing', 'scores'];

type Key = string[];

/** A mark counts the openings. One of an older release is a date or `true`, and lies below them all. */
function orderOf(mark: unknown, day: string): number {
  if (typeof mark === 'number') return mark;
  return Date.parse(isDay(mark) ? mark : day) - Number.MAX_SAFE_INTEGER / 2;
}

/**
 * Marks a save as the daily one that was opened last, and removes the earliest of its game, key and
 * variant. No date has a say, so neither has a wrong clock. The mark spares a save whose host wrote
 * out a date as its seed.
 */
export function tidyDailies(address: Address): Promise<void> {
  const [game, saveKey, variant, opened] = address;
  return transact('readwrite', async (store) => {
    const range = keysUnder(game, saveKey, variant);
    const keys = (await promisifyRequest(store.getAllKeys(range))) as Key[];
    const readDay = async (mark: Key): Promise<{ order: number; records: Key[] }> => ({
      order: orderOf(await promisifyRequest(store.get(mark)), mark[3]),
      records: keys.filter((key) => key[3] === mark[3] && !KEPT.includes(key[4])),
    });
    const marks = keys.filter((key) => key[4] === 'transient' && key[3] !== opened);
    const days = await Promise.all(marks.map(readDay));
    days.sort((one, other) => other.order - one.order);
    store.put(Math.max(days[0]?.order ?? 0, 0) + 1, [...address, 'transient']);

    const played = days.filter(({ records }) =>
      records.some((key) => SIGNS_OF_PLAY.includes(key[4])),
    );
    const unplayed = days.filter((day) => !played.includes(day));
    for (const { records } of [...played.slice(DAYS_KEPT), ...unplayed.slice(DAYS_KEPT)])
      for (const key of records) store.delete(key);
  });
}
