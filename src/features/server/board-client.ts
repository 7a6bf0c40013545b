import type { Replay } from '../../core/game.js';
import { pageWide } from '../../platform/page-wide.js';
import { ServerRecords } from '../../platform/storage/server-records.js';
import type { Period, ServedScores } from '../../runtime/served-board.js';
import type { BoardAnswer, ResultAnswer, StartAnswer } from './answers.js';
import { Refused, request, type Asking } from './request.js';

/** The server may wait a while for its check. */
const RESULT_PATIENCE_MS = 45_000;

/** What a move may take to upload on a slow line. */
const MOVE_MS = 1;

/** By server: the token that is being asked for, so that two games do not make two players. */
const enrolling = pageWide('enrolling', () => new Map<string, Promise<string>>());

export interface Submission {
  replay: Replay;
  assisted: boolean;
  name?: string | undefined;
}

/** One board's routes, asked as this browser's player or as the host's reader. */
export class BoardClient {
  readonly #url: string;
  /** The address up to and with `/v1`. */
  readonly #root: string;
  readonly #records: ServerRecords;
  readonly #readersToken: () => string;

  constructor(url: string, usesStorage: boolean, readersToken: () => string) {
    this.#url = url;
    this.#root = url.replace(/\/boards\/[^/]+$/, '');
    this.#records = new ServerRecords([this.#root], usesStorage);
    this.#readersToken = readersToken;
  }

  get isReader(): boolean {
    return this.#readersToken() !== '';
  }

  board(): Promise<BoardAnswer> {
    return this.#ask(this.#url);
  }

  /** The same key again gives the same run, and spends no attempt. */
  start(key: string, rulesVersion: number): Promise<StartAnswer> {
    const asking = { method: 'POST', headers: { 'idempotency-key': key }, body: { rulesVersion } };
    return this.#ask(`${this.#url}/runs`, asking, true);
  }

  submit(runId: string, body: Submission): Promise<ResultAnswer> {
    const url = `${this.#root}/runs/${encodeURIComponent(runId)}`;
    const patienceMs = RESULT_PATIENCE_MS + body.replay.moves.length * MOVE_MS;
    return this.#ask(url, { method: 'PUT', body, patienceMs });
  }

  scores(limit: number, period: Period | undefined): Promise<ServedScores> {
    return this.#ask(`${this.#url}/scores?limit=${limit}${period ? `&period=${period}` : ''}`);
  }

  replay(id: string): Promise<Replay> {
    return this.#ask(`${this.#root}/entries/${encodeURIComponent(id)}/replay`);
  }

  /** Whoever only looks stays unknown to the server: a player is made by the first run. */
  async #ask<Answer>(url: string, asking: Asking = {}, needsPlayer = false): Promise<Answer> {
    const readers = this.#readersToken();
    if (readers) return request(url, { ...asking, token: readers });
    const known = await this.#records.get<string>('token');
    try {
      if (known) return await request(url, { ...asking, token: known });
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'bad-token')) throw error;
      // The server has a new database.
      if ((await this.#records.get('token')) === known) await this.#records.remove('token');
    }
    return request(url, { ...asking, token: needsPlayer ? await this.#enrol() : undefined });
  }

  #enrol(): Promise<string> {
    const root = this.#root;
    const enrol = async (): Promise<string> => {
      const made = await request<{ token: string }>(`${root}/players`, { method: 'POST' });
      // Another tab may have been quicker.
      const token = (await this.#records.get<string>('token')) ?? made.token;
      await this.#records.put(token, 'token');
      return token;
    };
    if (!enrolling.has(root))
      enrolling.set(
        root,
        enrol().finally(() => enrolling.delete(root)),
      );
    return enrolling.get(root)!;
  }
}
