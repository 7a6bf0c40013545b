// How players come to sit at a match: by a Start, an invitation or a rematch.
import type { Seat } from '../../../src/core/rules.js';
import { dealSeed, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { noteVisit } from '../desk/visits.js';
import { hash } from '../hash.js';
import { newInvite, noSuchInvite } from '../invites.js';
import { admitted, type Asker } from '../play/asker.js';
import { lockNamed } from '../play/naming.js';
import { checkOpen, checkReader, checkRules, type RunRequest } from '../play/start-run.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import {
  countOpenMatches,
  findMatch,
  findMatches,
  matchesOf,
  putMatches,
  type Match,
  type MatchReader,
  type MatchRow,
} from '../store/matches.js';
import { lockPlayers } from '../store/players.js';
import { DAY_MS, SECOND_MS } from '../time.js';
import {
  afterTime,
  isCalledOff,
  matchTerms,
  newMatchId,
  otherSeat,
  ownSeat,
  revised,
  seatOf,
  type MatchTerms,
} from './match.js';

const MOST_OPEN = 50;
const MOST_ENDED = 5;
const ENDED_SHOWN_MS = 7 * DAY_MS;
const INVITATION_MS = 7 * DAY_MS;

function readerIn({ engine, presence }: Services, database: Database): MatchReader {
  return { database, engine, processId: presence.id };
}

async function checkRoom(
  transaction: Database,
  playerId: number,
  who = 'This player',
): Promise<void> {
  if ((await countOpenMatches(transaction, playerId)) >= MOST_OPEN)
    throw refuse('too-many-matches', `${who} has ${MOST_OPEN} open matches, which is the limit.`);
}

function matchBoard({ boards }: Services, name: string): Board {
  const board = boards.get(name);
  if (board?.seats !== 2) throw refuse('closed', 'This board has no matches any more.');
  checkOpen(board, Date.now());
  return board;
}

/** Stores a match on a board's present rules. With a second player it is under way. */
async function deal(
  { secret, games }: Services,
  transaction: Database,
  board: Board,
  seats: Pick<MatchRow, 'player_0' | 'player_1' | 'request_key'>,
): Promise<MatchRow> {
  const now = Date.now();
  const { game, rulesVersion } = board;
  const day = board.calendar(now).today;
  const { options, state, rules } = games.createGame(game, {
    ...board.options,
    seed: dealSeed(board, day, secret),
  });
  const terms: MatchTerms = {
    game,
    rulesVersion,
    options: { ...options },
    moveMs: board.moveSeconds * SECOND_MS,
  };
  const isFull = seats.player_1 !== null;
  const match: MatchRow = {
    id: newMatchId(),
    board: board.name,
    day,
    terms: JSON.stringify(terms),
    invite: isFull ? null : newInvite('match'),
    started_at: now,
    ...seats,
    is_full: isFull ? 1 : 0,
    log: '[]',
    state: JSON.stringify(state),
    turn: rules.turnOf!(state, options),
    due_at: now + (isFull ? terms.moveMs : INVITATION_MS),
    ended_by: null,
    winner: null,
    rematch: null,
    watcher_0: null,
    watcher_1: null,
    revision: 0,
    changed_at: now,
  };
  await putMatches(transaction, [match]);
  await countActivity(transaction, match, 'plays');
  return match;
}

/** A request with a key that was used before gets that match again. */
export function startMatch(
  services: Services,
  board: Board,
  asker: Asker,
  request: RunRequest,
): Promise<MatchRow> {
  checkRules(board, request.rulesVersion);
  checkReader(board, asker);
  return services.database.transaction().execute(async (transaction) => {
    const { id: player_0 } = await lockNamed(services, transaction, asker);
    const request_key = request.key ? hash(request.key) : null;
    const earlier =
      request_key &&
      (await findMatch(readerIn(services, transaction), {
        player_0,
        board: board.name,
        request_key,
      }));
    if (earlier) return earlier;
    checkOpen(board, Date.now());
    await checkRoom(transaction, player_0);
    const match = await deal(services, transaction, board, {
      player_0,
      player_1: null,
      request_key,
    });
    await noteVisit(transaction, { player_id: player_0, board: board.name, day: match.day });
    return match;
  });
}

export async function invitedTo(
  services: Services,
  invite: string,
  database = services.database,
): Promise<Match> {
  const match = await findMatch(readerIn(services, database), { invite });
  if (!match || isCalledOff(afterTime(match, Date.now()))) throw noSuchInvite();
  return match;
}

/** Gives the match, also to one who has a seat in it already. */
export async function joinMatch(
  services: Services,
  asker: Asker,
  invite: string,
): Promise<{ runId: string; seat: Seat }> {
  const [joined, seat] = await services.database.transaction().execute(async (transaction) => {
    const reader = readerIn(services, transaction);
    const player = await lockNamed(services, transaction, asker);
    const { id } = await invitedTo(services, invite, transaction);
    const [match] = await findMatches(reader, [id], 'lock');
    const held = seatOf(match, player.id);
    if (held !== undefined) return [match, held] as const;
    if (match.is_full) throw refuse('full', 'Someone else has taken this seat.');
    if (match.ended_by) throw noSuchInvite();
    const board = matchBoard(services, match.board);
    checkReader(board, asker);
    await checkRoom(transaction, player.id);
    const due_at = Date.now() + matchTerms(match).moveMs;
    await putMatches(transaction, [revised({ ...match, player_1: player.id, is_full: 1, due_at })]);
    await noteVisit(transaction, {
      player_id: player.id,
      board: board.name,
      day: board.calendar(Date.now()).today,
    });
    return [(await findMatches(reader, [id]))[0], 1] as const;
  });
  services.referee.streams.tell(joined);
  return { runId: joined.id, seat };
}

/** A match has one rematch, whoever asks for it and however often. */
export async function askRematch(
  services: Services,
  asker: Asker,
  id: string,
): Promise<{ runId: string; seat: Seat }> {
  const { database, engine, referee } = services;
  const seen = await referee.read(asker, id);
  const { id: playerId } = admitted(asker.player);
  const seat = ownSeat(seen, playerId);
  if (!seen.ended_by) throw refuse('not-over', 'This match is not over yet.');
  const asked = await database.transaction().execute(async (transaction) => {
    await lockPlayers(transaction, engine, [seen.player_0 ?? playerId, seen.player_1 ?? playerId]);
    const [match] = await findMatches(readerIn(services, transaction), [id], 'lock');
    if (match?.rematch) return match;
    ownSeat(match, playerId);
    const opponent = match[`player_${otherSeat(seat)}`];
    if (opponent === null) throw refuse('not-found', 'This match has no opponent to play again.');
    const board = matchBoard(services, match.board);
    checkReader(board, asker);
    await checkRoom(transaction, playerId);
    await checkRoom(transaction, opponent, 'The opponent');
    const swapped = { player_0: match.player_1, player_1: match.player_0, request_key: null };
    const next = revised({
      ...match,
      rematch: (await deal(services, transaction, board, swapped)).id,
    });
    await putMatches(transaction, [next]);
    return next;
  });
  referee.streams.tell(asked);
  return { runId: asked.rematch!, seat: otherSeat(seat) };
}

/** Those that wait for the player, then the other open ones, each the most urgent first; then the last that ended. */
export async function matchesOn(
  services: Services,
  board: Board,
  playerId: number,
): Promise<Match[]> {
  const reader = readerIn(services, services.database);
  const since = Date.now() - ENDED_SHOWN_MS;
  const matches: Match[] = [];
  for (const match of await matchesOf(reader, playerId, board.name, since, MOST_OPEN + MOST_ENDED))
    matches.push(await services.referee.upToDate(match));
  const open = matches.filter(({ ended_by }) => !ended_by).reverse();
  const isWaiting = (match: Match): boolean =>
    !!match.is_full && match.turn === seatOf(match, playerId);
  return [
    ...open.filter(isWaiting),
    ...open.filter((match) => !isWaiting(match)),
    ...matches.filter(({ ended_by }) => ended_by).slice(0, MOST_ENDED),
  ];
}
