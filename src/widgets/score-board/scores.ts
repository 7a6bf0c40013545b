import { addDays, type Day } from '../../core/days.js';
import { isBetter } from '../../core/ranking.js';
import { messageOf } from '../../core/values.js';
import type { GameEvents } from '../../runtime/events.js';
import type { Leaderboard, Period } from '../../runtime/leaderboard.js';
import type { Followed } from '../followed-game.js';
import { Outbox, type Delivery } from './outbox.js';
import { enterOwn, listOwn, listServer, listSource, nameOfRanking } from './ranking.js';
import type { Result, Row, ScoreSource } from './source.js';

export interface ScoresOwner {
  readonly events: GameEvents;
  source(): ScoreSource | undefined;
  limit(): number;
  /** The id of the league on show. */
  league(): string | undefined;
  /** `today`, `yesterday`, a date, or `''`. */
  day(): string;
  /** Tells the board from the others of the same game. */
  place(): number;
  changed(): void;
  /** The league on show may no longer be the player's. */
  listFailed(): void;
  nameRefused(result: Result, message: string | undefined): void;
  /** The named ranking has a new entry, which other boards should show too. */
  entered(name: string): void;
}

/** The list that a board shows, and the results on their way into it. */
export class Scores {
  followed: Followed | undefined;
  period: Period | undefined;
  entries: Row[] | 'loading' | 'failed' = [];
  /** What became of each result that was sent to the host's source, by run. */
  readonly deliveries = new Map<string, Delivery>();

  readonly #owner: ScoresOwner;
  readonly #outbox: Outbox;
  /** Counts the requests for the list, so that a slow answer cannot replace a later one. */
  #requests = 0;
  /** That of the server's standing, when its list was last asked for. */
  #revision: number | undefined;

  constructor(owner: ScoresOwner) {
    this.#owner = owner;
    this.#outbox = new Outbox(owner.place, (result, delivery) => this.#delivered(result, delivery));
  }

  get name(): string | undefined {
    return this.followed && nameOfRanking(this.followed);
  }

  /** The followed game's board, unless the host's own source takes its place. */
  get server(): Leaderboard | undefined {
    return this.#owner.source() ? undefined : this.followed?.home?.leaderboard;
  }

  /** The day that the host has asked for, on a server's board. */
  get day(): Day | undefined {
    const day = this.#owner.day();
    if (!this.server || !day) return undefined;
    const { today, isWeekly } = this.followed!.home!.standing;
    return { today, yesterday: addDays(today, isWeekly ? -7 : -1) }[day] ?? day;
  }

  /** The lists on offer. A league has its day and its week, whatever the board has. */
  get periods(): readonly Period[] {
    return this.#owner.league() ? ['day', 'week'] : (this.server?.periods ?? []);
  }

  get shownPeriod(): Period | undefined {
    return this.periods.find((one) => one === this.period) ?? this.periods[0];
  }

  showPeriod(period: Period): void {
    this.period = period;
    this.#owner.changed();
    void this.list();
  }

  /** Switches to another game's list, unless it is the one on show. */
  follow(followed: Followed | undefined): void {
    const before = this.name;
    this.followed = followed;
    this.#owner.changed();
    const revision = this.server && followed!.home!.standing.revision;
    const isNews = revision !== this.#revision;
    this.#revision = revision;
    if (followed && this.name === before) return isNews ? this.#relist() : undefined;
    this.period = undefined;
    this.reload();
  }

  /** Shows no list until it has a game to follow. */
  wait(): void {
    this.follow(undefined);
    this.entries = 'loading';
  }

  reload(): void {
    this.entries = this.followed ? 'loading' : [];
    this.#requests++;
    if (this.followed) this.#outbox.follow(this.followed);
    void this.refresh();
  }

  /** Lists the scores again, and sends any that wait. */
  async refresh(): Promise<void> {
    const source = this.#owner.source();
    await Promise.all([this.list(), source && this.#send(source)]);
  }

  async list(): Promise<void> {
    const { followed } = this;
    if (!followed) return;
    const owner = this.#owner;
    const request = ++this.#requests;
    const source = owner.source();
    const { server, day } = this;
    const period = day && this.periods.includes('day') ? 'day' : this.shownPeriod;
    const listing = source
      ? listSource(source, followed, owner.limit())
      : server
        ? listServer(server, owner.limit(), period, day, owner.league())
        : listOwn(followed, owner.limit(), this.#relist);
    const entries = await listing.catch((error: unknown) => {
      if (request === this.#requests)
        owner.events.error('load-failed', `The scores did not load: ${messageOf(error)}`);
      return 'failed' as const;
    });
    if (request !== this.#requests) return;
    this.entries = entries;
    if (entries === 'failed') owner.listFailed();
    owner.changed();
  }

  /** Enters a result in its own ranking, which need not be the one on show. */
  async enter(followed: Followed, result: Result): Promise<void> {
    await (this.#owner.source() ? this.#outbox.add(followed, result) : enterOwn(followed, result));
    await this.refresh();
    this.#owner.entered(nameOfRanking(followed));
  }

  /** Whether a result is on the list, or would be if it could have been sent. */
  lists({ runId, score }: Result): boolean {
    const entries = Array.isArray(this.entries) ? this.entries : [];
    const { kind: delivery, place } = this.deliveries.get(runId) ?? {};
    if (place || delivery === 'name-refused') return true;
    if (delivery === 'failed')
      return (
        entries.length < this.#owner.limit() ||
        isBetter(this.followed!.rankBy, score, entries.at(-1)!.score)
      );
    // A source need not name its entries' runs.
    const isOwn = (entry: Row): boolean =>
      entry.runId ? entry.runId === runId : delivery === 'sent' && Number(entry.score) === score;
    return delivery !== 'refused' && entries.some(isOwn);
  }

  readonly #relist = (): void => void this.list();

  async #send(source: ScoreSource): Promise<void> {
    const failed = [...this.deliveries].filter(([, delivery]) => delivery.kind === 'failed');
    const waiting = await this.#outbox.send(source);
    // What no longer waits has been sent from another tab.
    for (const [runId] of failed)
      if (!waiting.includes(runId) && this.deliveries.get(runId)?.kind === 'failed')
        this.deliveries.delete(runId);
    this.#owner.changed();
  }

  async #delivered(result: Result, delivery: Delivery): Promise<void> {
    this.deliveries.set(result.runId, delivery);
    if (delivery.kind === 'name-refused') this.#owner.nameRefused(result, delivery.message);
    this.#owner.changed();
    if (delivery.kind === 'sent') await this.list();
  }
}
