import { dayAt, startOfDay, type Day } from '../../../src/core/days.js';
import { dailySeed, isDailyOn, optionsOn, type Board } from '../board.js';
import type { RuleOptions } from '../config/board.js';
import { firstDayOf } from '../periods.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { findDeal } from '../store/activity.js';
import { isInPlayAnywhere } from './replay-access.js';

function wasOpenOn({ opens, closes = Infinity, every, timeZone }: Board, day: Day): boolean {
  const firstDay = opens === undefined ? '' : firstDayOf(every, dayAt(opens, timeZone));
  return day >= firstDay && startOfDay(day, timeZone) < closes;
}

/** The options and the seed of a daily that is past, as its last run had them. */
export async function pastOptions(
  services: Services,
  board: Board,
  asked: Day,
): Promise<RuleOptions & { seed: string }> {
  const now = Date.now();
  const day = firstDayOf(board.every, asked);
  const dealt = await findDeal(services.database, board.name, day);
  const isPast = day < board.calendar(now).today && wasOpenOn(board, day);
  const isDaily = !!dealt?.puzzle || isDailyOn(board, day);
  const isThisGame = !dealt || dealt.game === board.game;
  // A position that the board sets on every day is today's too.
  if (
    !isPast ||
    !isDaily ||
    !isThisGame ||
    (await isInPlayAnywhere(services, board.fixedParts, now))
  )
    throw refuse('not-found', "This board's archive has no game of that day.");
  const options = dealt
    ? (JSON.parse(dealt.puzzle ?? dealt.options) as RuleOptions)
    : optionsOn(board, day);
  return { ...options, seed: dailySeed(dealt?.editionId ?? board.editionId, day, services.secret) };
}
