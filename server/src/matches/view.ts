// A match as its players are shown it.
import type { Seat } from '../../../src/core/rules.js';
import type { ListedMatch, MatchAnswer } from '../routes/match-answer.js';
import type { Match, MatchRow } from '../store/matches.js';
import { iso } from '../time.js';
import { matchTerms, movesIn, otherSeat, turnsOf } from './match.js';

type Dealt = Pick<
  MatchAnswer,
  'runId' | 'options' | 'day' | 'startedAt' | 'endsAt' | 'expiresAt' | 'version'
>;

/** What it has as any run does. */
export function dealtMatch(match: MatchRow, turns = turnsOf(match)): Dealt {
  return {
    runId: match.id,
    options: matchTerms(match).options,
    day: match.day,
    startedAt: iso(match.started_at),
    endsAt: null,
    expiresAt: iso(match.due_at),
    version: turns.length,
  };
}

/** What both players see alike. Only one can see an invitation, as the match is not full then. */
export function sharedView(match: Match): {
  status: Omit<MatchAnswer, 'seat' | 'moves'>;
  moves: unknown[];
} {
  const turns = turnsOf(match);
  const dealt = dealtMatch(match, turns);
  const { is_full, ended_by } = match;
  const status = Object.assign(dealt, {
    turn: match.turn,
    isFull: !!is_full,
    deadline: is_full && !ended_by ? dealt.expiresAt : null,
    winner: ended_by ? match.winner : undefined,
    names: [match.name_0, match.name_1],
    present: [!!match.is_present_0, !!match.is_present_1],
    invite: is_full || ended_by ? undefined : match.invite!,
    endedBy: ended_by ?? undefined,
    rematch: match.rematch ?? undefined,
  });
  return { status, moves: movesIn(turns) };
}

export function matchAnswer(match: Match, seat: Seat): MatchAnswer {
  const { status, moves } = sharedView(match);
  return { ...status, seat, moves };
}

export function listedMatch(match: Match, seat: Seat): ListedMatch {
  const { runId, turn, isFull, deadline, winner, names } = sharedView(match).status;
  return { runId, seat, turn, opponent: names[otherSeat(seat)], isFull, deadline, winner };
}
