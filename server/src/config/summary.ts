import { quote } from '../../../src/core/values.js';
import { iso } from '../time.js';
import type { BoardConfig } from './board.js';

function momentIn(timeZone: string, time: number): string {
  const format = new Intl.DateTimeFormat('en-GB', {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone,
  });
  return `${format.format(time)} in ${timeZone} (${iso(time)})`;
}

/** Shows how a board was understood, since any misspelling of `daily` is a good seed. */
export function summaryOf(board: BoardConfig): string {
  const { name, game, variant, seed, timeZone, opens, closes } = board;
  const dealt = ['daily', 'random'].includes(seed)
    ? `a ${seed} seed`
    : `always the seed ${quote(seed)}`;
  const moments = Object.entries({ opens, closes }).flatMap(([event, time]) =>
    time === undefined ? [] : `\n  It ${event} on ${momentIn(timeZone, time)}`,
  );
  return `${name}: ${game}${variant && ` with ${quote(variant)}`}, and ${dealt}${moments.join('')}`;
}
