import type { Board } from '../board.js';
import type { RuleOptions } from '../config/board.js';
import type { Period } from '../periods.js';
import type { DealtRun } from '../store/runs.js';

/** What a run is judged by, whatever the config becomes. Its day and deadline are columns. */
export interface Terms {
  game: string;
  rulesVersion: number;
  /** Without the seed. */
  options: RuleOptions;
  isSlow: boolean;
  /** The list in which its result is told its rank. */
  period: Period;
  /** The score that earns a code. */
  rewardScore?: number | undefined;
}

export function termsOn(board: Board): Terms {
  const { game, rulesVersion, options, isSlow, periods, rewards } = board;
  return {
    game,
    rulesVersion,
    options,
    isSlow,
    period: periods[0],
    rewardScore: rewards[0]?.score,
  };
}

/** A run from before terms were stored has its board's, unless the rules have changed since. */
export function termsOf(run: DealtRun, boards: Map<string, Board>): Terms {
  if (run.terms) return JSON.parse(run.terms) as Terms;
  const board = boards.get(run.board);
  if (board?.editionId === run.edition_id) return termsOn(board);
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
