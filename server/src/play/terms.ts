import type { Day } from '../../../src/core/days.js';
import { meritOf } from '../../../src/core/ranking.js';
import { optionsOn, type Board } from '../board.js';
import type { RuleOptions } from '../config/board.js';
import type { Period } from '../periods.js';
import type { Prize } from '../store/codes.js';
import type { DealtRun } from '../store/runs.js';

/** What a run is judged by, whatever the config becomes. Its day and deadline are columns. */
export interface Terms {
  game: string;
  rulesVersion: number;
  /** With the day's puzzle, and without the seed. */
  options: RuleOptions;
  isSlow: boolean;
  /** The list in which its result is told its rank. */
  period: Period;
  prizes?: Prize[];
}

export function termsOn(board: Board, day: Day): Terms {
  const { game, rulesVersion, isSlow, periods, rewards, rankBy } = board;
  const prizes = rewards.map(({ tier, score, label = '' }) => ({
    tier,
    merit: meritOf(rankBy, score),
    label,
  }));
  return { game, rulesVersion, options: optionsOn(board, day), isSlow, period: periods[0], prizes };
}

export function prizesEarned({ prizes = [] }: Terms, merit: number): Prize[] {
  return prizes.filter((prize) => merit >= prize.merit);
}

/** A run from before terms were stored has its board's, unless the rules have changed since. */
export function termsOf(run: DealtRun, boards: Map<string, Board>): Terms {
  if (run.terms) return JSON.parse(run.terms) as Terms;
  const board = boards.get(run.board);
  if (board?.editionId === run.edition_id)
    return { ...termsOn(board, run.day), options: board.options };
  return {
    game: run.game,
    rulesVersion: run.rules_version ?? 1,
    options: JSON.parse(run.options) as RuleOptions,
    isSlow: true,
    period: board?.periods[0] ?? 'all',
  };
}

/** Names a game's rules in the queue. */
export function rulesName({ game, rulesVersion }: Pick<Terms, 'game' | 'rulesVersion'>): string {
  return `${game} ${rulesVersion}`;
}
