import { resolveOptions } from '../../core/game-options.js';
import { usesLeft } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import { uniqueId } from '../../core/seed.js';
import { messageOf, quote } from '../../core/values.js';
import type { ElementContext } from '../../element/context.js';
import { ServerRecords } from '../../platform/storage/server-records.js';
import type { Period, ServedBoard } from '../../runtime/served-board.js';
import type { BoardAnswer, ResultAnswer, RunAnswer, StartAnswer } from './answers.js';
import { BoardClient } from './board-client.js';
import { Postponed, Refused } from './request.js';
import { ResultSender } from './result-sender.js';

export interface Place {
  url: string;
  /** Names the board and the player on it. */
  slot: string;
  usesStorage: boolean;
  readersToken(): string;
}

/** The rule options of the last run that was dealt here. */
interface DealtRules {
  runId: string;
  /** What the board said of its rules then. That leaves out a set position. */
  variant: string;
  options: Record<string, unknown>;
}

/** What a game knows of its board, kept in step with the server. */
export class BoardLink<T extends GameTypes> implements ServedBoard {
  readonly slot: string;
  readonly listeners = new Set<() => void>();
  readonly sender: ResultSender;
  readonly scores: ServedBoard['scores'];
  readonly replay: ServedBoard['replay'];
  /** The server's last answer, which may be from an earlier visit. */
  board: BoardAnswer | undefined;
  /** The rule options to play by: those of the player's run, or else the board's. */
  options: T['options'] | undefined;
  /** The server has answered, or been given up on. */
  isSettled = false;
  /** No answer has come yet, or the last request for the board or a run came to nothing. */
  isAway = true;

  readonly #element: ElementContext<T>;
  readonly #client: BoardClient;
  readonly #records: ServerRecords;
  /** How far the server's clock is ahead of ours. */
  #skewMs = 0;
  /** It stays the same until a run has come, so that a lost answer costs no attempt. */
  #startKey = uniqueId();
  #lastDealt: string | undefined;
  #isOutageTold = false;
  /** Counts the requests, so that a slow answer cannot replace a later one. */
  #requests = 0;

  constructor(element: ElementContext<T>, { url, slot, usesStorage, readersToken }: Place) {
    const client = (this.#client = new BoardClient(url, usesStorage, readersToken));
    const records = (this.#records = new ServerRecords([slot], usesStorage));
    this.#element = element;
    this.slot = slot;
    this.scores = (limit, period) => client.scores(limit, period);
    this.replay = (id) => client.replay(id);
    this.sender = new ResultSender({
      client,
      records,
      usesStorage,
      answered: (...result) => this.#answered(...result),
      failed: (error) => this.#report(error),
      changed: element.update,
    });
    void this.#open();
  }

  get periods(): readonly Period[] {
    return this.board?.periods ?? [];
  }

  get attemptsLeft(): number {
    const { attempts = 'unlimited', attemptsLeft = attempts } = this.board ?? {};
    return usesLeft(attemptsLeft, 0) + Number(!!this.#undelivered);
  }

  /** The board is not for this player. */
  get isShutOut(): boolean {
    return !!this.board?.banned || (!!this.board?.readersOnly && !this.#client.isReader);
  }

  /** A moment by the server's clock, on ours. */
  localTime(time: string): number {
    return Date.parse(time) - this.#skewMs;
  }

  async refresh(): Promise<void> {
    const request = ++this.#requests;
    const [board, lastDealt] = await Promise.all([
      this.#client.board().catch((error: unknown) => this.#report(error)),
      this.#records.get<string>('dealt'),
    ]);
    const isTaken = request === this.#requests && board && (await this.#take(board));
    if (request !== this.#requests) return;
    this.#lastDealt = lastDealt ?? this.#lastDealt;
    this.isAway = !isTaken;
    if (isTaken) {
      this.#isOutageTold = false;
      this.#skewMs = Date.parse(board.now) - Date.now();
      void this.#records.put({ ...board, run: null }, 'board');
    }
    this.#element.replan();
  }

  /** Spends an attempt. `undefined` if no run is to be had. */
  async deal(): Promise<RunAnswer | undefined> {
    // An earlier answer about the board must not give the attempt back.
    this.#requests++;
    try {
      const run = this.#undelivered ?? (await this.#start());
      await this.#playBy(run);
      this.#lastDealt = run.runId;
      this.#startKey = uniqueId();
      void this.#records.put(run.runId, 'dealt');
      return run;
    } catch (error) {
      this.#report(error);
      if (error instanceof Refused) await this.refresh();
      // Unless the board itself now says why, the player is offered another try.
      this.isAway ||= this.board?.state === 'open' && !this.isShutOut && this.attemptsLeft > 0;
      return undefined;
    }
  }

  /** A run brings its own rules, which may hold a position, or have changed since the board was asked. */
  async #playBy({ runId, options }: RunAnswer): Promise<void> {
    const dealt: DealtRules = { runId, variant: this.board!.variant, options };
    void this.#records.put(dealt, 'rules');
    this.options = resolveOptions(await this.#element.wholeRules(), options);
    this.#element.replan();
  }

  /** An open run that the server dealt, and that never reached a board here. */
  get #undelivered(): RunAnswer | undefined {
    const run = this.board?.run;
    return run && run.runId !== this.#lastDealt && this.#hasTime(run) ? run : undefined;
  }

  #hasTime({ endsAt }: RunAnswer): boolean {
    return !endsAt || this.localTime(endsAt) > Date.now();
  }

  async #start(): Promise<RunAnswer> {
    const { rulesVersion } = this.#element.rules;
    const ask = (): Promise<StartAnswer> => this.#client.start(this.#startKey, rulesVersion);
    // The clock may be running already, so a lost answer is asked for again at once.
    const run = await ask().catch((error) =>
      error instanceof Refused || error instanceof Postponed ? Promise.reject(error) : ask(),
    );
    this.#skewMs = Date.parse(run.now) - Date.now();
    this.board = { ...this.board!, attemptsLeft: run.attemptsLeft, run: null };
    this.isAway = this.#isOutageTold = false;
    void this.#records.put(this.board, 'board');
    if (this.#hasTime(run)) return run;
    this.#startKey = uniqueId();
    return this.#start();
  }

  async #open(): Promise<void> {
    await Promise.all([this.sender.load(), this.refresh()]);
    // With the rules of the last visit, a run can go on while the server is away.
    const known = this.board ? undefined : await this.#records.get<BoardAnswer>('board');
    if (known && !this.board) await this.#take(known);
    this.isSettled = true;
    this.sender.send();
    this.#element.replan();
  }

  async #take(board: BoardAnswer): Promise<boolean> {
    const { rules, wholeRules } = this.#element;
    try {
      if (board.game !== rules.id)
        throw new Refused('wrong-game', `The board is of ${quote(board.game)}, not ${rules.id}.`);
      if ((board.rulesVersion ?? rules.rulesVersion) !== rules.rulesVersion) {
        const versions = `version ${board.rulesVersion} of the rules, and this page ${rules.rulesVersion}`;
        throw new Refused('other-rules', `The board has ${versions}.`);
      }
      const dealt = await this.#records.get<DealtRules>('rules');
      const holds = dealt && (dealt.runId === board.run?.runId || dealt.variant === board.variant);
      this.options = resolveOptions(await wholeRules(), holds ? dealt.options : board.options);
      this.board = board;
      return true;
    } catch (error) {
      this.#report(error);
      return false;
    }
  }

  #answered(runId: string, answer: ResultAnswer, isFirst: boolean): void {
    const { score, rank, total, reward = null, rewardWaitsUntil } = answer;
    this.#isOutageTold = false;
    if (reward && this.board) this.board = { ...this.board, reward };
    if (rewardWaitsUntil && this.board) this.board = { ...this.board, rewardWaitsUntil };
    if (isFirst) this.#element.emit('game-result', { runId, score, rank, total, reward });
    for (const listener of this.listeners) listener();
  }

  /** The host hears of each refusal, and once of an outage. */
  #report(error: unknown): undefined {
    const isRefusal = error instanceof Refused;
    if (!isRefusal && this.#isOutageTold) return undefined;
    this.#isOutageTold ||= !isRefusal;
    const message = isRefusal ? `${error.message} (${error.code})` : messageOf(error);
    // The player's words for it are few, and a mistyped board would pass for an outage.
    console.warn(message);
    this.#element.emit('game-error', {
      code: isRefusal ? 'server-refused' : 'server-unavailable',
      message,
    });
    return undefined;
  }
}
