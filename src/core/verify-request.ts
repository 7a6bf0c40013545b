import { Refusal } from './refusal.js';
import { isRecord, quote } from './values.js';

export interface VerifyOptions {
  /** The game id that the replay must have. */
  game?: string;
  /**
   * The rule options that the replay must have; every other must be at its default. The seed is
   * free unless listed, and `timeZone` says where `daily` changes. `'any'` lifts the check.
   */
  options?: Record<string, unknown> | 'any';
  signal?: AbortSignal | null;
  /** Gives up after this many milliseconds. `null`, like leaving it out, sets no limit. */
  maxMs?: number | null;
}

const FIELDS: readonly string[] = [
  'game',
  'options',
  'signal',
  'maxMs',
] satisfies (keyof VerifyOptions)[];

/** Checks what the caller asks for, since a check that is silently ignored lets a cheat pass. */
export function readRequest(input: unknown): VerifyOptions {
  const refuse = (reason: string): Refusal => new Refusal('bad-request', reason);
  // `replays.map(verifyReplay)` passes an index.
  const request = typeof input === 'number' ? {} : (input ?? {});
  if (!isRecord(request)) {
    throw refuse(`The second argument must be an object, not ${quote(request)}.`);
  }
  const unknown = Object.keys(request).find(
    (name) => !FIELDS.includes(name) && request[name] !== undefined,
  );
  if (unknown !== undefined) {
    throw refuse(
      `Unknown field ${quote(unknown)}: the fields are ${FIELDS.join(', ')}. A seed or another rule option goes inside options.`,
    );
  }
  const { maxMs, signal } = request;
  if (typeof (maxMs ?? 0) !== 'number') {
    throw refuse(`maxMs must be a number of milliseconds, not ${quote(maxMs)}.`);
  }
  if (signal && !(isRecord(signal) && 'aborted' in signal)) {
    throw refuse('signal must be an AbortSignal, such as controller.signal.');
  }
  return request;
}
