import type { Day } from '../../core/days.js';
import type { Replay } from '../../core/game.js';
import { pageWide } from '../page-wide.js';
import { patiently } from '../storage/patience.js';
import type { Records } from '../storage/records.js';
import { earlyAnswers, tokenKey } from './ask-ahead.js';
import type * as Wire from './generated-wire.js';
import { serverRecords, type Place } from './player-records.js';
import { request, ServerRefusal, type Asking } from './request.js';

/** The server may wait a while for its check. */
const RESULT_PATIENCE_MS = 45_000;

/** How long the loader's request is waited for, and how long its answer keeps. */
const EARLY_MS = 2000;

/** What a move may take to upload on a slow line. */
const MOVE_MS = 1;

/** The results that a chart shows. */
const RECENT = 12;

/** By server: the token that is being asked for, so that two games do not make two players. */
const enrolling = pageWide('enrolling', () => new Map<string, Promise<string>>());

export interface Submission {
  replay: Replay;
  assisted: boolean;
  name?: string | undefined;
}

export interface FilledForm {
  entry: Record<string, string | boolean>;
  /** Names the wording that the player saw. */
  entryVersion: string | undefined;
}

export const isBadToken = (error: unknown): boolean =>
  error instanceof ServerRefusal && error.code === 'bad-token';

/** One board's routes, asked as one player: a host's reader, or else this browser's anonymous one. */
export class LeaderboardClient {
  readonly #url: string;
  /** The address up to and with `/v1`. */
  readonly #root: string;
  readonly #tokens: Records<string>;

  /** `readersToken` may be renewed, but only for the same reader. */
  constructor(
    { url, usesStorage }: Place,
    public readersToken: string,
  ) {
    this.#url = url;
    this.#root = url.replace(/\/boards\/[^/]+$/, '');
    this.#tokens = serverRecords(usesStorage);
  }

  async board(): Promise<Wire.BoardAnswer> {
    return (await this.#earlyAnswer()) ?? this.#ask(this.#url);
  }

  /** What anyone may see. */
  publicBoard(): Promise<Wire.BoardAnswer> {
    return request(this.#url);
  }

  stats(): Promise<Wire.StatsAnswer> {
    return this.#ask(`${this.#url}/stats?recent=${RECENT}`);
  }

  pastDay(day: Day): Promise<Wire.PastDayAnswer> {
    return request(`${this.#url}/days/${day}`);
  }

  /** The same key again gives the same run, and spends no attempt. */
  start(
    key: string,
    rulesVersion: number,
    entry: FilledForm | undefined,
  ): Promise<Wire.StartAnswer> {
    const body = { rulesVersion, confirms: true, ...entry };
    const asking = { method: 'POST', headers: { 'idempotency-key': key }, body };
    return this.#ask(`${this.#url}/runs`, asking, true);
  }

  run(runId: string): Promise<Wire.RunLogAnswer> {
    return this.#ask(this.#runUrl(runId));
  }

  addMoves(
    runId: string,
    body: Wire.MovesRequest,
    keepalive = document.hidden,
  ): Promise<{ version: number }> {
    return this.#ask(`${this.#runUrl(runId)}/moves`, {
      method: 'POST',
      body,
      keepalive,
    });
  }

  submit(runId: string, body: Submission): Promise<Wire.ResultAnswer> {
    const patienceMs = RESULT_PATIENCE_MS + body.replay.moves.length * MOVE_MS;
    return this.#ask(this.#runUrl(runId), { method: 'PUT', body, patienceMs });
  }

  rename(name: string): Promise<{ name: string | null }> {
    return this.call('players/me', 'PUT', { name });
  }

  scores(limit: number, period?: string, day?: Day, league?: string): Promise<Wire.ScoresAnswer> {
    const query = JSON.parse(JSON.stringify({ limit, day, league, period })) as Record<
      string,
      string
    >;
    return this.#look(`${this.#url}/scores?${new URLSearchParams(query)}`);
  }

  replay(id: string): Promise<Replay> {
    return this.#look(`${this.#root}/entries/${encodeURIComponent(id)}/replay`);
  }

  /** Any other route, by its path after `/v1/`. One that changes something makes an anonymous player if need be. */
  async call<Answer>(path: string, method = 'GET', body?: object): Promise<Answer> {
    // Whoever has never played is in no league, and the server would refuse to say so.
    if (path === 'leagues' && method === 'GET' && !(await this.#token()))
      return { leagues: [] } as Answer;
    return this.#ask(`${this.#root}/${path}`, { method, body }, method !== 'GET');
  }

  /** Opens a run's stream of events. */
  async events(runId: string, signal: AbortSignal): Promise<Response> {
    const token = await this.#token();
    return fetch(`${this.#runUrl(runId)}/events`, {
      headers: { authorization: `Bearer ${token}` },
      signal,
    });
  }

  async #token(): Promise<string | undefined> {
    return this.readersToken || this.#tokens.get(tokenKey(this.#root));
  }

  /** What the loader was told, if that was lately and for this player, with the server's time moved on. */
  async #earlyAnswer(): Promise<Wire.BoardAnswer | undefined> {
    const asked = earlyAnswers.get(this.#url);
    if (!asked) return undefined;
    earlyAnswers.delete(this.#url);
    const [early, token] = await Promise.all([patiently(asked, EARLY_MS), this.#token()]);
    if (!early || early.token !== token) return undefined;
    const age = performance.now() - early.receivedAt;
    const now = Date.parse(early.board?.now) + age;
    return now && age < EARLY_MS ? { ...early.board, now: new Date(now).toISOString() } : undefined;
  }

  #runUrl(runId: string): string {
    return `${this.#root}/runs/${encodeURIComponent(runId)}`;
  }

  /** A token that has run out hides nothing that is public. */
  #look<Answer>(url: string): Promise<Answer> {
    return this.#ask<Answer>(url).catch((error: unknown) =>
      isBadToken(error) ? request(url) : Promise.reject(error),
    );
  }

  /** Whoever only looks stays unknown to the server: a player is made by the first run. */
  async #ask<Answer>(url: string, asking: Asking = {}, needsPlayer = false): Promise<Answer> {
    if (this.readersToken) return request(url, { ...asking, token: this.readersToken });
    const key = tokenKey(this.#root);
    const known = await this.#tokens.get(key);
    try {
      if (known) return await request(url, { ...asking, token: known });
    } catch (error) {
      if (!isBadToken(error)) throw error;
      // The server has a new database.
      if ((await this.#tokens.get(key)) === known) await this.#tokens.remove(key);
    }
    return request(url, { ...asking, token: needsPlayer ? await this.#enrol() : undefined });
  }

  #enrol(): Promise<string> {
    const root = this.#root;
    const enrol = async (): Promise<string> => {
      const made = await request<{ token: string }>(`${root}/players`, { method: 'POST' });
      // Another tab may have been quicker.
      const token = (await this.#tokens.get(tokenKey(root))) ?? made.token;
      await this.#tokens.put(tokenKey(root), token);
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
