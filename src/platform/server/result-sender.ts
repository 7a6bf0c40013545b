import { sendWaiting, type Settle } from '../storage/outbox.js';
import { isBadToken, type Submission } from './client.js';
import type { ResultAnswer } from './generated-wire.js';
import type { LeaderboardLink } from './link.js';
import { keyOf, serverRecords } from './player-records.js';
import { Postponed, ServerRefusal } from './request.js';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

/** Between tries, while a timed run's deadline is near. */
const HURRIED_WAIT_MS = 500;

export interface Waiting extends Submission {
  runId: string;
  day?: string | undefined;
  /** For a timed run, by this device's clock. */
  deadline?: number | undefined;
}

export interface SenderOwner {
  ranked(runId: string, answer: ResultAnswer): void;
  changed(): void;
}

/** Hands in a player's results and name. What cannot be sent is kept, also past this page, until the server has had its say. */
export class ResultSender {
  /** Something waits to be sent again. */
  isStuck = false;
  /** What became of the last name that was given. */
  naming: 'waiting' | 'refused' | undefined;

  readonly #link: LeaderboardLink;
  readonly #owner: SenderOwner;
  #waitMs = FIRST_WAIT_MS;
  /** By run: when the server wants to be asked again. */
  readonly #notBefore = new Map<string, number>();
  #timer: number | undefined;
  #signal = AbortSignal.abort();

  constructor(link: LeaderboardLink, owner: SenderOwner) {
    this.#link = link;
    this.#owner = owner;
  }

  /** Tries go on until the signal. What waits then stays kept. */
  watch(signal: AbortSignal): void {
    this.#signal = signal;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  handIn(waiting: Waiting): void {
    this.#link.runs.amend(waiting.runId, { isHandedIn: true });
    void this.#keep(waiting, 'unsent', waiting.runId);
  }

  /** Resolves once it has been tried. */
  rename(name: string): Promise<void> {
    this.naming = 'waiting';
    return this.#keep({ name }, 'unsent-name');
  }

  readonly send = async (): Promise<void> => {
    const { player, usesStorage } = this.#link.place;
    const waits: number[] = [];
    const sendAll = <Item>(
      kind: string,
      deliver: (item: Item, settle: Settle<Item>) => Promise<number | void>,
    ): Promise<Item[]> =>
      sendWaiting(serverRecords<Item>(usesStorage), {
        prefix: keyOf(player, kind),
        deliver: (item, settle) => deliver(item, settle).then((ms) => void (ms && waits.push(ms))),
      });
    await Promise.all([
      sendAll('unsent', this.#sendResult),
      sendAll('unsent-name', this.#sendName),
    ]);
    const isStuck = (this.isStuck = waits.length > 0);
    clearTimeout(this.#timer);
    if (isStuck && !this.#signal.aborted) this.#timer = setTimeout(this.send, Math.min(...waits));
    this.#waitMs = isStuck ? Math.min(2 * this.#waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    this.#owner.changed();
  };

  #keep(item: object, ...name: string[]): Promise<void> {
    const { player, usesStorage } = this.#link.place;
    void serverRecords(usesStorage).put(keyOf(player, ...name), item);
    return this.send();
  }

  /** Gives the time to wait, if it has to be sent again. */
  readonly #sendResult = async (
    waiting: Waiting,
    settle: Settle<Waiting>,
  ): Promise<number | void> => {
    const { runId, day, deadline = 0, replay, assisted, name } = waiting;
    const link = this.#link;
    const earlyMs = (this.#notBefore.get(runId) ?? 0) - Date.now();
    if (earlyMs > 0) return earlyMs;
    try {
      const answer = await link.client.submit(runId, { replay, assisted, name });
      const { rank, total, noRewardLeft } = answer;
      if (day && rank) link.ranks.set(day, { rank, total });
      // The log may have fewer moves than this replay, and the page has yet to fetch it.
      const isHandedIn = !answer.fromLog;
      link.runs.amend(runId, { verdict: 'ranked', figure: answer.score, noRewardLeft, isHandedIn });
      this.#owner.ranked(runId, answer);
    } catch (error) {
      const isChecking = error instanceof Postponed && error.code === 'checking';
      if (isChecking) link.runs.amend(runId, { verdict: 'checking' });
      else link.noteFailure(error);
      if (error instanceof Postponed) this.#notBefore.set(runId, Date.now() + error.waitMs);
      if (error instanceof Postponed) return error.waitMs;
      if (!this.#isFinal(error)) return Date.now() < deadline ? HURRIED_WAIT_MS : this.#waitMs;
      if (error.code === 'bad-name') return settle({ runId, replay, assisted }).then(() => 1);
      const isElsewhere = error.code === 'finished';
      link.runs.amend(runId, isElsewhere ? { isHandedIn: false } : { verdict: error.code });
    }
    await settle();
    await link.refresh();
  };

  readonly #sendName = async (
    { name }: { name: string },
    settle: Settle<{ name: string }>,
  ): Promise<number | void> => {
    const link = this.#link;
    try {
      await link.client.rename(name);
      this.naming = undefined;
    } catch (error) {
      const isRude = error instanceof ServerRefusal && error.code === 'bad-name';
      if (!isRude) link.noteFailure(error);
      if (!this.#isFinal(error)) return this.#waitMs;
      this.naming = isRude ? 'refused' : undefined;
    }
    await settle();
    void link.refresh();
  };

  /** A host may yet give its reader a fresh token. */
  #isFinal(error: unknown): error is ServerRefusal {
    return error instanceof ServerRefusal && !(isBadToken(error) && this.#link.client.readersToken);
  }
}
