import { readChoice, writeChoice } from '../../platform/storage/choices.js';
import { patiently } from '../../platform/storage/patience.js';
import type { ServerRecords } from '../../platform/storage/server-records.js';
import type { ResultAnswer } from './answers.js';
import type { BoardClient, Submission } from './board-client.js';
import { Postponed, Refused } from './request.js';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

interface Waiting extends Submission {
  runId: string;
}

/** What has become of a run's result. It is kept, to be shown again after a reload. */
export interface Receipt {
  runId: string;
  answer?: ResultAnswer;
  /** The server has stored it, and has yet to give its answer. */
  isBeingChecked?: boolean;
  isRefused?: boolean;
  /** The player has given it a name, which the server has not refused. */
  isNamed?: boolean;
  isNameRefused?: boolean;
}

export interface SenderOwner {
  readonly client: BoardClient;
  readonly records: ServerRecords;
  readonly usesStorage: boolean;
  /** `isFirst` unless it is the answer to a new name. */
  answered(runId: string, answer: ResultAnswer, isFirst: boolean): void;
  failed(error: unknown): void;
  changed(): void;
}

/** Hands results in. One that cannot be sent is kept, also past this page, until the server has had its say. */
export class ResultSender {
  /** That of the latest run to be handed in. */
  receipt: Receipt | undefined;
  /** Something waits to be sent again. */
  isStuck = false;
  /** The name that the player goes by. */
  name = '';

  readonly #owner: SenderOwner;
  /** Each step waits for the one before, so that a name cannot overtake its result. */
  #turn: Promise<unknown> = Promise.resolve();
  #waitMs = FIRST_WAIT_MS;
  /** By run: when the server wants to be asked again. */
  readonly #notBefore = new Map<string, number>();
  #timer: number | undefined;
  #isStopped = false;

  constructor(owner: SenderOwner) {
    this.#owner = owner;
  }

  async load(): Promise<void> {
    this.receipt = await this.#owner.records.get<Receipt>('receipt');
    await this.#recallName();
  }

  /** Does nothing for a run that has been handed in. */
  handIn(runId: string, submission: Submission): void {
    if (this.receipt?.runId === runId) return;
    void this.#owner.records.put({ runId, ...submission }, 'unsent', runId);
    this.#note({ runId });
    this.send();
  }

  rename(runId: string, submission: Submission, name: string): void {
    void this.#owner.records.put({ runId, ...submission, name }, 'unsent', runId);
    this.#amend(runId, { isNamed: true, isNameRefused: false });
    this.#notBefore.delete(runId);
    this.send();
  }

  readonly send = (): void => {
    this.#isStopped = false;
    clearTimeout(this.#timer);
    this.#turn = this.#turn.then(() => this.#sendAll());
  };

  /** What waits stays kept. */
  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  async #sendAll(): Promise<void> {
    const all = await this.#owner.records.all<Waiting>('unsent');
    const waits: number[] = [];
    for (const waiting of new Map(all.map((one) => [one.runId, one])).values()) {
      const earlyMs = (this.#notBefore.get(waiting.runId) ?? 0) - Date.now();
      if (earlyMs > 0) waits.push(earlyMs);
      else
        await this.#sendOne(waiting).catch((error: unknown) =>
          waits.push(this.#putOff(waiting.runId, error)),
        );
    }
    const isStuck = (this.isStuck = waits.length > 0);
    clearTimeout(this.#timer);
    if (isStuck && !this.#isStopped) this.#timer = setTimeout(this.send, Math.min(...waits));
    this.#waitMs = isStuck ? Math.min(2 * this.#waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    this.#owner.changed();
  }

  /** Gives how long to wait before the next try. */
  #putOff(runId: string, error: unknown): number {
    const postponed = error instanceof Postponed ? error : undefined;
    if (postponed?.code === 'checking') this.#amend(runId, { isBeingChecked: true });
    else this.#owner.failed(error);
    if (postponed) this.#notBefore.set(runId, Date.now() + postponed.waitMs);
    return postponed?.waitMs ?? this.#waitMs;
  }

  async #sendOne({ runId, ...submission }: Waiting): Promise<void> {
    const { records, client } = this.#owner;
    try {
      const answer = await this.#submit(runId, submission);
      const isFirst = !(this.receipt?.runId === runId && this.receipt.answer);
      this.#amend(runId, { answer });
      this.#owner.answered(runId, answer, isFirst);
    } catch (error) {
      // A host may yet give its reader a fresh token.
      const isFinal = error instanceof Refused && !(error.code === 'bad-token' && client.isReader);
      if (!isFinal) throw error;
      this.#amend(runId, { isRefused: true });
      this.#owner.failed(error);
    }
    // The player may have given a name meanwhile, and that has yet to go.
    const latest = await records.get<Waiting>('unsent', runId);
    if (latest?.name === submission.name) await records.remove('unsent', runId);
  }

  /** A name is remembered only once the server has taken it, and a refused one costs no score. */
  async #submit(runId: string, submission: Submission): Promise<ResultAnswer> {
    const { client } = this.#owner;
    await this.#recallName();
    const name = submission.name ?? (this.name || undefined);
    try {
      const answer = await client.submit(runId, { ...submission, name });
      if (submission.name !== undefined) this.#remember(submission.name);
      return answer;
    } catch (error) {
      if (!(error instanceof Refused) || error.code !== 'bad-name') throw error;
      if (name === this.name) this.#remember('');
      this.#amend(runId, { isNamed: false, isNameRefused: true });
      return client.submit(runId, { ...submission, name: undefined });
    }
  }

  async #recallName(): Promise<void> {
    const name = await patiently(readChoice('name', this.#owner.usesStorage));
    if (typeof name === 'string') this.name = name;
  }

  #remember(name: string): void {
    writeChoice('name', (this.name = name), this.#owner.usesStorage);
  }

  #amend(runId: string, news: Partial<Receipt>): void {
    if (this.receipt?.runId === runId) this.#note({ ...this.receipt, ...news });
  }

  #note(receipt: Receipt): void {
    this.receipt = receipt;
    void this.#owner.records.put(receipt, 'receipt');
    this.#owner.changed();
  }
}
