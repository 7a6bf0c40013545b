import type { Settings } from '../src/config/board.js';
import type { BoardDetail } from '../src/routes/admin-boards.js';
import type { Verdict } from '../src/routes/admin-settings.js';

const TOKEN_KEY = 'arcade-admin-token';

/** Long enough for the largest upload on a slow line. */
const PATIENCE_MS = 120_000;

/** The token lasts as long as the tab. Its events are `change` and `refused`. */
export const token = Object.assign(new EventTarget(), {
  get: (): string | null => sessionStorage.getItem(TOKEN_KEY),
  set(value: string | null): void {
    if (value) sessionStorage.setItem(TOKEN_KEY, value);
    else sessionStorage.removeItem(TOKEN_KEY);
    token.dispatchEvent(new Event('change'));
  },
});

/** What the server has refused, in its own words. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof Refusal && error.code === code;

interface Sending {
  /** Text is sent as it is, and anything else as JSON. */
  body?: object | string;
  headers?: Record<string, string>;
}

const unreachable = (): never => {
  throw Error('The server cannot be reached. Check your connection, and try again.');
};

/** Calls a route under /v1/admin. */
export async function call(
  method: string,
  path: string,
  { body, headers }: Sending = {},
): Promise<Response> {
  const isText = typeof body === 'string';
  const response = await fetch(`v1/admin/${path}`, {
    method,
    headers: {
      authorization: `Bearer ${token.get()}`,
      'content-type': isText ? 'text/csv' : 'application/json',
      ...headers,
    },
    body: isText ? body : body && JSON.stringify(body),
    signal: path.includes('.csv') ? null : AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  if (response.status === 401 && token.get()) {
    token.dispatchEvent(new Event('refused'));
    token.set(null);
  }
  const refusal = (await response.json().catch(() => ({}))) as Partial<Refusal>;
  throw new Refusal(
    refusal.code ?? '',
    refusal.message ?? `The server did not answer (error ${response.status}). Try again.`,
  );
}

export async function ask<Answer>(
  method: string,
  path: string,
  sending?: Sending,
): Promise<Answer> {
  return (await (await call(method, path, sending)).json().catch(unreachable)) as Answer;
}

export const read = <Answer>(path: string): Promise<Answer> => ask('GET', path);

/** A query without its blank fields. */
export function query(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => (value ?? '') !== '');
  return `?${new URLSearchParams(given as string[][])}`;
}

export const checkBoard = (name: string, settings: object): Promise<Verdict> =>
  ask('POST', `boards/${encodeURIComponent(name)}/check`, { body: settings });

/** Writes over that revision alone, or without one makes a new board. */
export function saveBoard(
  name: string,
  settings: Partial<Settings>,
  revision: string | null,
): Promise<BoardDetail> {
  const headers: Record<string, string> = revision
    ? { 'if-match': `"${revision}"` }
    : { 'if-none-match': '*' };
  return ask('PUT', `boards/${name}`, {
    body: settings,
    headers,
  });
}

export async function download(path: string, fileName: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await (await call('GET', path)).blob().catch(unreachable));
  link.download = fileName;
  link.click();
  // A browser may read the address only once the person has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An address on this server, under whatever path a proxy gives it. */
export const addressOf = (path: string): string => new URL(path, document.baseURI).href;
