import type { ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { Seat } from '../../../src/core/rules.js';
import { Chore } from '../chore.js';
import { refuse } from '../http-refusal.js';
import { batches } from '../store/batches.js';
import {
  changedSince,
  findMatches,
  glanceAt,
  SEATS,
  type Match,
  type Seating,
} from '../store/matches.js';
import { hasOtherProcess } from '../store/processes.js';
import { SECOND_MS } from '../time.js';
import { EventStream, newsOf } from './event-stream.js';
import { afterTime, ownSeat } from './match.js';
import type { RefereeOwner } from './referee.js';

/** A pooler carries no `LISTEN`, so what other processes change has to be looked for. */
const LOOK_MS = 100;

/** How long a change may take from its timestamp to its commit, and still be seen by the next look. */
const SLACK_MS = 500;

/** This finds the rest: names, an erasure, a killed process's players, and whatever a look missed. */
const SWEEP_MS = 5 * SECOND_MS;
const MATCHES_A_STEP = 200;

const CLOCK_MS = SECOND_MS;
const BEAT_MS = 15 * SECOND_MS;

interface Watched {
  match: Match;
  streams: Set<EventStream>;
  isBeingChanged: boolean;
}

export interface Watcher {
  playerId: number;
  address: string;
  lastEventId: string | undefined;
}

type Changer = (id: string, apply: (match: Match) => Match) => Promise<Match>;

const isSeatedAlike = (one: Seating, other: Seating): boolean =>
  SEATS.every(
    (seat) =>
      one[`name_${seat}`] === other[`name_${seat}`] &&
      one[`is_present_${seat}`] === other[`is_present_${seat}`],
  );

/** This process's open streams, which it keeps in step with their matches. */
export class MatchStreams {
  readonly #owner: RefereeOwner;
  readonly #change: Changer;
  readonly #watched = new Map<string, Watched>();
  /** The open streams by player and by address. */
  readonly #counts = new Map<number | string, number>();
  readonly #chores: Chore[] = [];
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #changes = new Set<Promise<unknown>>();
  #hasCompany = false;
  #lookedAt = 0;
  #isStopped = false;

  constructor(owner: RefereeOwner, change: Changer) {
    this.#owner = owner;
    this.#change = change;
    this.#every(LOOK_MS, () => this.#look());
    this.#every(SWEEP_MS, () => this.#sweep());
    this.#every(CLOCK_MS, () => this.#readClocks());
    this.#every(BEAT_MS, async () => this.#eachStream((stream) => stream.beat()));
  }

  /** Answers a request with a stream that begins at once, or throws a refusal. */
  open(outgoing: ServerResponse, match: Match, { playerId, address, lastEventId }: Watcher): void {
    this.#checkRoom(playerId, address);
    if (outgoing.destroyed) return;
    const stream = new EventStream(
      outgoing,
      playerId,
      ownSeat(match, playerId),
      match,
      lastEventId,
    );
    const watched = this.#watched.get(match.id) ?? {
      match,
      streams: new Set(),
      isBeingChanged: false,
    };
    this.#watched.set(match.id, watched);
    watched.streams.add(stream);
    this.#count([playerId, address], 1);
    outgoing.once('close', () => {
      watched.streams.delete(stream);
      this.#count([playerId, address], -1);
      this.#tend(watched);
    });
    this.tell(match.revision < watched.match.revision ? watched.match : match);
  }

  /** Shows a match to whoever watches it here, unless a later state has been shown. */
  tell(match: Match): void {
    const watched = this.#watched.get(match.id);
    if (!watched || match.revision < watched.match.revision) return;
    watched.match = match;
    const news = newsOf(match);
    for (const stream of watched.streams) stream.show(news);
    this.#tend(watched);
  }

  /** Pages then connect again, to whichever process is there. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.forEach(clearInterval);
    this.#eachStream((stream) => stream.end());
    await Promise.all([...this.#chores.map((chore) => chore.stop()), ...this.#changes]);
  }

  #every(ms: number, work: () => Promise<void>): void {
    const chore = new Chore(work, this.#owner.failed);
    this.#chores.push(chore);
    this.#timers.push(setInterval(() => this.#watched.size > 0 && chore.ask(), ms));
  }

  #eachStream(work: (stream: EventStream) => void): void {
    for (const { streams } of this.#watched.values()) streams.forEach(work);
  }

  #checkRoom(playerId: number, address: string): void {
    if (this.#isStopped) throw refuse('unavailable', 'The server is stopping.', 1);
    const { streamsPerPlayer, streamsPerAddress } = this.#owner.config.limits;
    for (const [key, most, whose] of [
      [playerId, streamsPerPlayer, 'by one player'],
      [address, streamsPerAddress, 'from one address'],
    ] as const)
      if ((this.#counts.get(key) ?? 0) >= most)
        throw refuse('too-many', `The limit is ${most} open streams ${whose}.`, 5);
  }

  #count(keys: (number | string)[], change: number): void {
    for (const key of keys) {
      const count = (this.#counts.get(key) ?? 0) + change;
      if (count > 0) this.#counts.set(key, count);
      else this.#counts.delete(key);
    }
  }

  /** The match with this process as a seat's watcher where that is wanted. Of two, the first stands for both. */
  #withPresence(match: Match, { streams }: Watched): Match {
    const { processId } = this.#owner;
    return SEATS.reduce((next, seat: Seat) => {
      const isHere = [...streams].some(({ playerId }) => playerId === match[`player_${seat}`]);
      const isRight = isHere ? match[`is_present_${seat}`] : match[`watcher_${seat}`] !== processId;
      if (isRight) return next;
      return {
        ...next,
        [`watcher_${seat}`]: isHere ? processId : null,
        [`is_present_${seat}`]: Number(isHere),
      };
    }, match);
  }

  /** Stores who is here and that time is up, where the match does not say so yet. Then forgets one that nobody watches. */
  #tend(watched: Watched): void {
    const { match, streams } = watched;
    if (watched.isBeingChanged || this.#isStopped || this.#watched.get(match.id) !== watched)
      return;
    if (this.#withPresence(afterTime(match, Date.now()), watched) === match) {
      if (streams.size === 0) this.#watched.delete(match.id);
      return;
    }
    watched.isBeingChanged = true;
    const changing = this.#change(match.id, (stored) => this.#withPresence(stored, watched))
      .finally(() => {
        watched.isBeingChanged = false;
        this.#changes.delete(changing);
      })
      // After a failure, the next reading of the clocks tries again.
      .then((changed) =>
        this.tell(changed.revision < watched.match.revision ? watched.match : changed),
      )
      .catch(this.#owner.failed);
    this.#changes.add(changing);
  }

  async #readClocks(): Promise<void> {
    for (const watched of this.#watched.values()) this.#tend(watched);
    this.#hasCompany = await hasOtherProcess(this.#owner.database, this.#owner.processId);
  }

  async #look(): Promise<void> {
    if (!this.#hasCompany) return;
    const now = Date.now();
    const changed = await changedSince(
      this.#owner.database,
      Math.max(this.#lookedAt, now - SWEEP_MS) - SLACK_MS,
    );
    const isNews = ({ id, revision }: Pick<Match, 'id' | 'revision'>): boolean =>
      revision > (this.#watched.get(id)?.match.revision ?? Infinity);
    await this.#refresh(changed.filter(isNews));
    this.#lookedAt = now;
  }

  async #sweep(): Promise<void> {
    for (const ids of batches([...this.#watched.keys()], MATCHES_A_STEP)) {
      const glances = await glanceAt(this.#owner, ids);
      const changed = glances.filter((glance) => {
        const known = this.#watched.get(glance.id)?.match;
        return known && (glance.revision > known.revision || !isSeatedAlike(glance, known));
      });
      await this.#refresh(changed);
      const kept = new Set(glances.map(({ id }) => id));
      for (const id of ids) if (!kept.has(id)) this.#drop(id);
      // SQLite answers without leaving the event loop, so requests must be let in.
      await setImmediate();
    }
  }

  async #refresh(changed: { id: string }[]): Promise<void> {
    for (const ids of batches(
      changed.map(({ id }) => id),
      MATCHES_A_STEP,
    ))
      for (const match of await findMatches(this.#owner, ids)) this.tell(match);
  }

  #drop(id: string): void {
    this.#watched.get(id)?.streams.forEach((stream) => stream.end());
    this.#watched.delete(id);
  }
}
