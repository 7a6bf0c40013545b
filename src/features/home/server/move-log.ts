import type { GameTypes } from '../../../core/rules.js';
import type { Feature, GameContext } from '../../../element/context.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import { ServerRefusal } from '../../../platform/server/request.js';
import type { Change } from '../../../runtime/session.js';
import { dataOf, keepData } from '../run-data.js';

const BATCH_MS = 2000;

/** What has not arrived by a timed run's end does not count. */
const TIMED_BATCH_MS = 1000;

const MOST_MOVES = 500;

/** Sends a reader's or a timed run's moves to the server in batches. Play never waits for it. */
export class MoveLog<T extends GameTypes> implements Feature<T> {
  readonly #link: LeaderboardLink;
  #context: GameContext<T> | undefined;
  #timer: number | undefined;
  #isSending = false;
  /** The fewest moves that the run has had since the last batch left. */
  #fewest = Infinity;
  /** The run and revision at which the server refused a batch. It may take one again once the page has caught up. */
  #refusedAt: string | undefined;

  constructor(link: LeaderboardLink) {
    this.#link = link;
  }

  /** How the run stands, if the log is to follow it and is behind. */
  get #news(): string | undefined {
    const context = this.#context;
    const { client, place, isSignedOut } = this.#link;
    if (context?.plan.owner !== place.player || context.isLoading || isSignedOut) return undefined;
    const { facts, ownGame } = context;
    const { isDealt, loggedAs } = dataOf(facts);
    const isFollowed =
      isDealt && facts.ranked && (client.readersToken || ownGame.options.timeLimit);
    if (!isFollowed || ownGame.outcome || this.#refusedAt === this.#subject) return undefined;
    const { undosUsed } = context.savedRun();
    const news = String([
      ownGame.moveCount,
      ownGame.score,
      undosUsed,
      facts.hintsUsed,
      facts.assisted,
    ]);
    return news === loggedAs ? undefined : news;
  }

  get #subject(): string {
    const { facts } = this.#context!;
    return `${facts.runId} ${dataOf(facts).version}`;
  }

  connected(signal: AbortSignal): void {
    const send = (): void => void this.#send();
    for (const type of ['pagehide', 'online']) addEventListener(type, send, { signal });
    document.addEventListener('visibilitychange', send, { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    });
  }

  changed({ cause }: Change<T>, context: GameContext<T>): void {
    this.#context = context;
    if (cause !== 'undo') return;
    const { moveCount } = context.ownGame;
    this.#fewest = Math.min(this.#fewest, moveCount);
    if (moveCount < (dataOf(context.facts).logged ?? 0)) keepData(context, { logged: moveCount });
  }

  updated(context: GameContext<T>): void {
    this.#context = context;
    if (this.#timer || this.#isSending || context.signal.aborted || !this.#news) return;
    const { facts, ownGame } = context;
    // The first batch tells the server that its deal has arrived.
    const isFirst = !dataOf(facts).version && !this.#link.trouble;
    const waitMs = ownGame.options.timeLimit ? TIMED_BATCH_MS : BATCH_MS;
    this.#timer = setTimeout(
      () => void this.#send(),
      isFirst && this.#fewest === Infinity ? 0 : waitMs,
    );
  }

  async #send(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const news = this.#news;
    // An untimed run can wait for the end of an outage.
    const context = this.#context!;
    if (!news || this.#isSending || (this.#link.trouble && !context.ownGame.options.timeLimit))
      return;
    const { facts, moves, played, undosUsed, tick } = context.savedRun();
    const { runId, assisted, hintsUsed = 0 } = facts;
    const { version = 0, logged: from = 0 } = dataOf(facts);
    const until = (this.#fewest = Math.min(played, from + MOST_MOVES));
    const lastTick = until === played ? tick : (moves[until] as { tick?: number }).tick;
    const batch = { version, from, moves: moves.slice(from, until), lastTick };
    const subject = this.#subject;
    this.#isSending = true;
    try {
      const answer = await this.#link.client.addMoves(runId, {
        ...batch,
        undosUsed,
        hintsUsed,
        assisted,
      });
      const loggedAs = until === played ? news : '';
      if (subject === this.#subject)
        keepData(context, { version: answer.version, logged: this.#fewest, loggedAs });
      this.#fewest = Infinity;
      if (this.#link.trouble) void this.#link.refresh();
    } catch (error) {
      this.#takeFailure(error, subject);
    }
    this.#isSending = false;
    context.update();
  }

  #takeFailure(error: unknown, subject: string): void {
    const isRefusal = error instanceof ServerRefusal && error.code !== 'bad-token';
    const isNews =
      isRefusal && ['moved-on', 'finished', 'too-late', 'not-found'].includes(error.code);
    if (!isNews) this.#link.noteFailure(error);
    if (!isRefusal) return;
    this.#refusedAt = subject;
    void this.#link.refresh();
  }
}
