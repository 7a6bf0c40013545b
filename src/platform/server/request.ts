import { isRecord, messageOf } from '../../core/values.js';

/** The server has understood a request and said no. */
export class ServerRefusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The field of an entry form that is at fault. */
    readonly field?: unknown,
  ) {
    super(message);
  }
}

/** The server has answered, and wants the same request again later. */
export class Postponed extends Error {
  constructor(
    readonly code: unknown,
    message: string,
    /** From `Retry-After`. */
    readonly waitMs: number,
  ) {
    super(message);
  }
}

export interface Asking {
  method?: string;
  token?: string | undefined;
  body?: unknown;
  headers?: Record<string, string>;
  patienceMs?: number;
  /** It goes on if the page closes. */
  keepalive?: boolean;
}

/** Rejects with a `ServerRefusal`, or with another error if the same request may succeed later. */
export async function request<Answer>(
  url: string,
  { method, token, body, headers, patienceMs = 8000, keepalive }: Asking = {},
): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    // The server forbids caching. To do so here too would cost each request a preflight in Chrome.
    response = await fetch(url, {
      method,
      keepalive,
      headers: {
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    answer = response.status === 204 ? {} : await response.json();
  } catch (error) {
    // A browser does not tell a page which of the two it was.
    const cause = 'It is away, or its origins do not list this site';
    throw Error(`${url} gave no answer. ${cause}: ${messageOf(error)}`, { cause: error });
  }
  const { ok, status } = response;
  if (ok && isRecord(answer)) return answer as Answer;
  const { code, field, message = `It answered ${status}.` } = isRecord(answer) ? answer : {};
  const isFinal = status < 500 && status !== 429 && typeof code === 'string';
  if (isFinal) throw new ServerRefusal(code, String(message), field);
  const fault = `${url}: ${String(message)}`;
  const waitMs = 1000 * Number(response.headers.get('retry-after'));
  throw waitMs > 0 ? new Postponed(code, fault, waitMs) : Error(fault);
}
