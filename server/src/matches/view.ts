// A match as one of its players is shown it.
import type { z } from 'zod';
import type { Seat } from '../../../src/core/rules.js';
import type { ListedMatch, MatchAnswer } from '../routes/match-answer.js';
import type { runSchema } from '../routes/run-answer.js';
import type { Match, MatchRow } from '../store/matches.js';
import { iso } from '../time.js';
import { matchTerms, movesIn, otherSeat, turnsOf } from './match.js';

function statusOf(match: Match, seat: Seat): Omit<ListedMatch, 'opponent'> {
  const { id, turn, is_full, due_at, ended_by, winner } = match;
  return {
    runId: id,
    seat,
    turn,
    isFull: !!is_full,
    deadline: is_full && !ended_by ? iso(due_at) : null,
    winner: ended_by ? winner : undefined,
  };
}

export function listedMatch(match: Match, seat: Seat): ListedMatch {
  return { ...statusOf(match, seat), opponent: match[`name_${otherSeat(seat)}`] };
}

/** What it has as any run does. */
export function dealtMatch(match: MatchRow, turns = turnsOf(match)): z.infer<typeof runSchema> {
  return {
    runId: match.id,
    options: { ...matchTerms(match).options },
    day: match.day,
    startedAt: iso(match.started_at),
    endsAt: null,
    expiresAt: iso(match.due_at),
    version: turns.length,
  };
}

export function matchAnswer(match: Match, seat: Seat): MatchAnswer {
  const turns = turnsOf(match);
  return {
    ...dealtMatch(match, turns),
    ...statusOf(match, seat),
    moves: movesIn(turns),
    names: [match.name_0, match.name_1],
    present: [!!match.is_present_0, !!match.is_present_1],
    invite: match.is_full || match.ended_by ? undefined : match.invite!,
    endedBy: match.ended_by ?? undefined,
    rematch: match.rematch ?? undefined,
  };
}
