// What can happen to a match. Each function gives the match after it, or throws a refusal.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { GameTypes, Rules, Seat } from '../../../src/core/rules.js';
import { quote } from '../../../src/core/values.js';
import type { RuleOptions } from '../config/board.js';
import type { SentMoves } from '../play/extend-log.js';
import { noSuchRun } from '../play/run-state.js';
import { refuse, refuseReplay } from '../http-refusal.js';
import { SEATS, type Match, type MatchRow } from '../store/matches.js';

/** The whole log is written with each move, so it has to stay small. */
const MOST_LOG_CHARACTERS = 100_000;

/** What a match is played by, whatever its board becomes. */
export interface MatchTerms {
  game: string;
  rulesVersion: number;
  options: RuleOptions & GameTypes['options'];
  moveMs: number;
}

/** The moves of one request, and whose they were. */
export type Turn = [Seat, unknown[]];

/** No run's id begins with this letter. */
export const newMatchId = (): string => `m${randomUUID()}`;
export const isMatchId = (id: string): boolean => id.startsWith('m');

export const matchTerms = ({ terms }: MatchRow): MatchTerms => JSON.parse(terms) as MatchTerms;
export const turnsOf = ({ log }: MatchRow): Turn[] => JSON.parse(log) as Turn[];
export const movesIn = (turns: Turn[]): unknown[] => turns.flatMap(([, moves]) => moves);
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function seatOf(
  match: MatchRow | undefined,
  playerId: number | undefined,
): Seat | undefined {
  return match && SEATS.find((seat) => match[`player_${seat}`] === playerId);
}

export function ownSeat(match: MatchRow | undefined, playerId: number | undefined): Seat {
  const seat = seatOf(match, playerId);
  if (seat === undefined) throw noSuchRun();
  return seat;
}

/** One who takes a seat after the end would have nothing to play. */
export const isCalledOff = (match: Match): boolean => !match.is_full && !!match.ended_by;

export function revised(match: Match): Match {
  return { ...match, revision: match.revision + 1, changed_at: Date.now() };
}

function lostBy(match: Match, loser: Seat, ended_by: 'resign' | 'time', time: number): Match {
  const winner = match.is_full ? otherSeat(loser) : null;
  return { ...match, ended_by, winner, turn: null, due_at: time };
}

export function afterTime(match: Match, now: number): Match {
  if (match.ended_by || now <= match.due_at) return match;
  return lostBy(match, match.turn!, 'time', match.due_at);
}

export function afterResigning(match: Match, seat: Seat): Match {
  return match.ended_by ? match : lostBy(match, seat, 'resign', Date.now());
}

function rulesFor({ game, rulesVersion }: MatchTerms, rulesOf: RuleBook): Rules<GameTypes> {
  const rules = rulesOf(game);
  if (rules?.rulesVersion !== rulesVersion)
    throw refuse(
      'other-rules',
      `This match is played by version ${rulesVersion} of the rules of ${game}, which this server does not have.`,
    );
  return rules;
}

export type RuleBook = (game: string) => Rules<GameTypes> | undefined;

/** A request that has been carried out before gives the same match. */
export function afterMoves(match: Match, seat: Seat, sent: SentMoves, rulesOf: RuleBook): Match {
  const terms = matchTerms(match);
  const { options } = terms;
  const rules = rulesFor(terms, rulesOf);
  const turns = turnsOf(match);
  const moves = sent.moves.map((move) => rules.readMove(move, options));
  const isInPlace = sent.from === movesIn(turns.slice(0, sent.version)).length;
  if (isInPlace && isDeepStrictEqual(turns[sent.version], [seat, moves])) return match;
  if (sent.version !== turns.length)
    throw refuse(
      'moved-on',
      `The match is at version ${turns.length}. Read it, and go on from there.`,
    );
  if (match.ended_by) throw refuse('finished', 'This match is over.');

  let state = JSON.parse(match.state) as GameTypes['state'];
  let { turn } = match;
  for (const [index, move] of moves.entries()) {
    if (turn === otherSeat(seat)) throw refuse('not-your-turn', "It is the other player's turn.");
    if (!isInPlace)
      throw refuseReplay('illegal-move', 'In a match, from must be the number of moves so far.');
    const next = turn !== null && move !== undefined && rules.play(state, move, options);
    if (!next)
      throw refuseReplay('illegal-move', `The move ${quote(sent.moves[index])} is not legal.`);
    state = next;
    turn = rules.outcome(state, options) ? null : rules.turnOf!(state, options);
  }
  const log = JSON.stringify([...turns, [seat, moves]]);
  if (log.length > MOST_LOG_CHARACTERS)
    throw refuse(
      'too-large',
      `A match's moves are limited to ${MOST_LOG_CHARACTERS.toLocaleString('en')} characters.`,
    );

  const played = { ...match, log, state: JSON.stringify(state), turn };
  const now = Date.now();
  if (turn === null)
    return { ...played, ended_by: 'play', winner: rules.winnerOf!(state, options), due_at: now };
  return match.is_full ? { ...played, due_at: now + terms.moveMs } : played;
}
