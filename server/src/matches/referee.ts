import type { GameTypes, Rules } from '../../../src/core/rules.js';
import { readSentReplay } from '../checking/sent-replay.js';
import { GroupWriter, type Job } from '../database/group-writer.js';
import type { Database } from '../database/tables.js';
import { limitMoves } from '../http/rate-limits.js';
import { admitted, type Asker } from '../play/asker.js';
import type { SentMoves } from '../play/extend-log.js';
import { noSuchRun } from '../play/run-state.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { findMatches, putMatches, type Match, type MatchReader } from '../store/matches.js';
import { afterMoves, afterResigning, afterTime, ownSeat, revised } from './match.js';
import { MatchStreams } from './streams.js';

export type RefereeOwner = MatchReader &
  Pick<Services, 'config' | 'secret' | 'games'> & { failed(error: unknown): void };

/** Moves are checked on the main thread, so one request brings few. */
const MOST_MOVES = 100;

interface Change extends Job {
  id: string;
  /** Whether it counts against the rate of the player whose `key` it has. */
  isCounted: boolean;
  /** The time by which the match's clock is read. */
  at: number;
  apply(match: Match): Match;
}

/** Carries out what happens in matches, and has the streams tell of it once it is on the disk. */
export class Referee {
  readonly streams: MatchStreams;

  readonly #owner: RefereeOwner;
  readonly #rules = new Map<string, Rules<GameTypes>>();
  readonly #writer = new GroupWriter<Change, Match>((changes) => this.#write(changes));

  constructor(owner: RefereeOwner) {
    this.#owner = owner;
    this.streams = new MatchStreams(owner, (id, apply) => this.#change(id, apply));
  }

  /** A player's match. */
  async read(asker: Asker, id: string): Promise<Match> {
    const [match] = await findMatches(this.#owner, [id]);
    ownSeat(match, asker.player?.id);
    return this.upToDate(match);
  }

  /** Nobody is told that time has run out until that is stored, as a move may still be on its way in. */
  async upToDate(match: Match): Promise<Match> {
    return afterTime(match, Date.now()) === match ? match : this.#change(match.id, (same) => same);
  }

  /** Gives the version that the moves lead to. */
  async move(
    { asker, arrivedAt }: { asker: Asker; arrivedAt: number },
    id: string,
    sent: SentMoves,
  ): Promise<number> {
    if (sent.moves.length === 0 || sent.moves.length > MOST_MOVES)
      throw refuse('bad-request', `Bad moves: in a match there must be 1 to ${MOST_MOVES}.`);
    const characters = readSentReplay(sent.moves).text.length;
    await this.#act(asker, { id, at: arrivedAt, characters }, (match) =>
      afterMoves(match, ownSeat(match, asker.player!.id), sent, this.#rulesOf),
    );
    return sent.version + 1;
  }

  resign(asker: Asker, id: string): Promise<Match> {
    return this.#act(asker, { id, at: Date.now(), characters: 0 }, (match) =>
      afterResigning(match, ownSeat(match, asker.player!.id)),
    );
  }

  readonly #rulesOf = (game: string): Rules<GameTypes> | undefined => {
    try {
      if (!this.#rules.has(game)) this.#rules.set(game, this.#owner.games.createGame(game).rules);
      return this.#rules.get(game);
    } catch {
      return undefined;
    }
  };

  #act(
    asker: Asker,
    request: Pick<Change, 'id' | 'at' | 'characters'>,
    apply: Change['apply'],
  ): Promise<Match> {
    if (!asker.player) throw noSuchRun();
    admitted(asker.player);
    return this.#writer.add({ ...request, key: asker.key, isCounted: true, apply });
  }

  #change(id: string, apply: Change['apply']): Promise<Match> {
    return this.#writer.add({
      id,
      key: id,
      isCounted: false,
      at: Date.now(),
      characters: 0,
      apply,
    });
  }

  async #write(changes: Change[]): Promise<(Match | Error)[]> {
    const [results, changed] = await this.#owner.database
      .transaction()
      .execute((transaction) => this.#applyAll(transaction, changes));
    for (const match of changed) this.streams.tell(match);
    return results;
  }

  async #applyAll(
    transaction: Database,
    changes: Change[],
  ): Promise<[(Match | Error)[], changed: Match[]]> {
    const ids = changes.map(({ id }) => id);
    const found = await findMatches({ ...this.#owner, database: transaction }, ids, 'lock');
    const counted = changes.filter(({ isCounted }) => isCounted).map(({ key }) => key);
    const overLimit = await limitMoves(this.#owner, transaction, counted);
    const matches = new Map(found.map((match) => [match.id, match]));
    const results = changes.map(({ id, key, at, apply }) => {
      const keep = (next: Match): Match => {
        if (next !== matches.get(id)) matches.set(id, revised(next));
        return matches.get(id)!;
      };
      if (overLimit.has(key) || !matches.has(id)) return overLimit.get(key) ?? noSuchRun();
      // Rules that throw fail their own move, and not the others in the group.
      try {
        return keep(apply(keep(afterTime(matches.get(id)!, at))));
      } catch (error) {
        return error instanceof Error ? error : Error(String(error));
      }
    });
    const changed = [...matches.values()].filter((match) => !found.includes(match));
    await putMatches(transaction, changed);
    return [results, changed];
  }
}
