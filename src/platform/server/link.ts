import type { Day } from '../../core/days.js';
import type { Replay } from '../../core/game.js';
import { uniqueId } from '../../core/seed.js';
import type { Records } from '../storage/records.js';
import { isBadToken, LeaderboardClient, type FilledForm } from './client.js';
import type { BoardAnswer, RunAnswer, ScoresAnswer, StatsAnswer } from './generated-wire.js';
import { KnownRuns } from './known-runs.js';
import { keyOf, serverRecords, type Place } from './player-records.js';
import { Postponed, ServerRefusal } from './request.js';

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 60_000;
const HOUR_MS = 3_600_000;

/** The server tells only of the latest run, so one of an earlier day is remembered here. */
type KnownBoard = BoardAnswer & { earlierRun?: RunAnswer | undefined; stats?: StatsAnswer };

export interface LinkOwner {
  /** Rejects with a `ServerRefusal` if this page cannot play the board. */
  check(board: BoardAnswer): Promise<void>;
  changed(): void;
  failed(error: unknown): void;
}

/** What a page knows of a board and of one player on it, kept in step with the server. */
export class LeaderboardLink {
  readonly client: LeaderboardClient;
  readonly runs: KnownRuns;
  /** The server's last answer, which may be from an earlier visit. */
  board: KnownBoard | undefined;
  /** The server has answered, or been given up on. */
  isSettled = false;
  trouble: 'away' | 'no-leaderboard' | undefined;
  /** The server does not take the reader's token. */
  isSignedOut = false;
  /** How far the server's clock is ahead of ours. */
  skewMs = 0;
  /** Rises with each answer about the board. */
  revision = 0;
  /** The player's place in the board's first period, by the day of a run. */
  readonly ranks = new Map<Day, { rank: number; total: number }>();

  readonly #owner: LinkOwner;
  readonly #records: Records<KnownBoard>;
  /** It stays the same until a run has come, so that a lost answer costs no attempt. */
  #startKey = uniqueId();
  /** Counts the requests, so that a slow answer cannot replace a later one. */
  #requests = 0;
  #stats: { revision: number; answer: Promise<StatsAnswer> } | undefined;
  #waitMs = FIRST_WAIT_MS;
  #timer: number | undefined;
  #isWatching = false;

  constructor(
    readonly place: Place,
    readersToken: string,
    owner: LinkOwner,
  ) {
    this.client = new LeaderboardClient(place, readersToken);
    this.runs = new KnownRuns(place);
    this.#owner = owner;
    this.#records = serverRecords(place.usesStorage);
  }

  get isSameForAll(): boolean {
    return !this.board || (!!this.board.sameForAll && this.board.state !== 'closed');
  }

  get periods(): BoardAnswer['periods'] {
    return this.board?.periods ?? [];
  }

  /** A moment by the server's clock, on ours. */
  localTime(time: string): number {
    return Math.round(Date.parse(time) - this.skewMs);
  }

  /** The run that the player can go on with: that of a daily's day, or else the latest. */
  openRun(day?: Day): RunAnswer | undefined {
    const { run, earlierRun } = this.board ?? {};
    return [run, earlierRun].find((one): one is RunAnswer => {
      if (!one || (day ? one.day !== day : one !== run)) return false;
      const isOver = this.runs.find(one.runId)?.isHandedIn;
      return !isOver && this.localTime(one.endsAt ?? one.expiresAt) > Date.now();
    });
  }

  /** Until the signal, it asks again by itself while the server is away, and when the board opens or closes. */
  watch(signal: AbortSignal): void {
    this.#isWatching = true;
    signal.addEventListener('abort', () => {
      this.#isWatching = false;
      clearTimeout(this.#timer);
    });
  }

  async refresh(): Promise<void> {
    const request = ++this.#requests;
    const [answer, stored] = await Promise.all([
      this.#askForBoard().catch((error: unknown) => ({ error })),
      this.board ?? this.#records.get(keyOf(this.place.player, 'board')),
      this.runs.load(),
    ]);
    // With what the last visit knew, a run can go on while the server is away.
    const isUsable = stored && (this.board || (await this.#canPlay(stored)));
    if (request !== this.#requests) return;
    if (isUsable) this.board ??= stored;
    this.isSettled = true;
    if ('error' in answer) {
      this.noteFailure(answer.error);
      this.trouble = answer.error instanceof ServerRefusal ? 'no-leaderboard' : 'away';
    } else {
      this.#take(answer.board, answer.isSignedOut);
    }
    this.#wait();
    this.#owner.changed();
  }

  /** Takes what a request of any kind has failed with. */
  noteFailure(error: unknown): void {
    this.#owner.failed(error);
    if (isBadToken(error) && this.client.readersToken) this.isSignedOut = true;
    else if (error instanceof ServerRefusal || error instanceof Postponed || this.trouble) return;
    else this.trouble = 'away';
    this.#wait();
    this.#owner.changed();
  }

  amend(news: Partial<KnownBoard>): void {
    this.board = { ...this.board!, ...news };
    void this.#records.put(keyOf(this.place.player, 'board'), this.board);
  }

  /** Spends an attempt. */
  async start(rulesVersion: number, entry: FilledForm | undefined): Promise<RunAnswer> {
    // An earlier answer about the board must not give the attempt back.
    this.#requests++;
    const ask = (): ReturnType<LeaderboardClient['start']> =>
      this.client.start(this.#startKey, rulesVersion, entry);
    // The clock may be running already, so a lost answer is asked for again at once.
    const { attemptsLeft, now, ...run } = await ask().catch((error: unknown) =>
      error instanceof ServerRefusal || error instanceof Postponed ? Promise.reject(error) : ask(),
    );
    this.#requests++;
    this.#startKey = uniqueId();
    this.skewMs = Date.parse(now) - Date.now();
    this.trouble = undefined;
    const earlierRun = this.#openBefore(run.day);
    this.amend({ run, earlierRun, attemptsLeft, day: run.day, needsEntry: undefined });
    return run;
  }

  /** `undefined` for a player whom the server does not know. While it is away, the last that it gave. */
  async stats(): Promise<StatsAnswer | undefined> {
    const { board, revision, trouble } = this;
    if (!board || (trouble && board.player && !board.stats))
      throw Error('The leaderboard cannot be reached.');
    if (trouble || !board.player) return board.player && board.stats;
    const ask = async (): Promise<StatsAnswer> => {
      const stats = await this.client.stats();
      this.amend({ stats });
      return stats;
    };
    if (this.#stats?.revision !== revision) this.#stats = { revision, answer: ask() };
    return this.#stats.answer.catch((error: unknown) => {
      this.noteFailure(error);
      return board.stats ?? Promise.reject(error);
    });
  }

  async scores(
    limit: number,
    period = this.periods[0],
    day?: Day,
    league?: string,
  ): Promise<ScoresAnswer> {
    const today = this.board?.day;
    const list = await this.client.scores(limit, period, day, league);
    // A result must not disagree with the list beside it.
    if (list.own && today && !league && period === this.periods[0]) {
      this.ranks.set(day ?? today, { rank: list.own.rank, total: list.total });
      this.#owner.changed();
    }
    return list;
  }

  call<Answer>(path: string, method?: string, body?: object): Promise<Answer> {
    return this.client.call(path, method, body);
  }

  replay(id: string): Promise<Replay> {
    return this.client.replay(id);
  }

  async #askForBoard(): Promise<{ board: BoardAnswer; isSignedOut: boolean }> {
    let isSignedOut = false;
    const board = await this.client.board().catch((error: unknown) => {
      if (!isBadToken(error)) throw error;
      this.#owner.failed(error);
      isSignedOut = true;
      return this.client.publicBoard();
    });
    await this.#owner.check(board);
    return { board, isSignedOut };
  }

  #canPlay(board: BoardAnswer): Promise<boolean> {
    return this.#owner.check(board).then(
      () => true,
      () => false,
    );
  }

  #take(board: BoardAnswer, isSignedOut: boolean): void {
    const { now, day, run, finishedRun, player } = board;
    this.skewMs = Date.parse(now) - Date.now();
    this.trouble = undefined;
    this.isSignedOut = isSignedOut;
    this.#waitMs = FIRST_WAIT_MS;
    this.revision++;
    const open = this.#openBefore(run?.day ?? day);
    const earlierRun = open?.runId === finishedRun?.runId ? undefined : open;
    const stats = this.board?.stats;
    this.board = board;
    this.amend({ earlierRun, ...(stats && { stats }) });
    if (player?.rank) this.ranks.set(day, { rank: player.rank, total: player.total });
  }

  #openBefore(day: Day): RunAnswer | undefined {
    const { run, earlierRun } = this.board ?? {};
    return (
      [run, earlierRun].find((one) => one && one.day < day && this.openRun(one.day)) ?? undefined
    );
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const { state, opens, closes } = this.board ?? {};
    const change = state === 'upcoming' ? opens : state === 'open' && closes;
    const untilChange = change ? Math.max(this.localTime(change) - Date.now(), 1000) : Infinity;
    const waitMs = this.trouble === 'away' ? this.#waitMs : untilChange;
    if (!this.#isWatching || waitMs === Infinity) return;
    this.#timer = setTimeout(
      () => {
        this.#waitMs = Math.min(2 * this.#waitMs, LONGEST_WAIT_MS);
        void this.refresh();
      },
      Math.min(waitMs, HOUR_MS),
    );
  }
}
