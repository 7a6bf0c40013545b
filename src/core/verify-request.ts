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
  /** With `'check'`, the computer's moves are worked out again, and must be the replay's. */
  opponent?: 'check' | null;
  /** Adds `replay` to the verdict: a copy with nothing but what was played, which is safe to keep. */
  withReplay?: boolean | null;
  signal?: AbortSignal | null;
  /** Gives up after this many milliseconds. `null`, like leaving it out, sets no limit. */
  maxMs?: number | null;
}

const FIELDS: readonly string[] = [
  'game',
  'options',
  'opponent',
  'withReplay',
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
  const { opponent, withReplay, maxMs, signal } = request;
  if ((opponent ?? 'check') !== 'check') {
    throw refuse(`opponent must be 'check' or left out, not ${quote(opponent)}.`);
  }
  if (typeof (withReplay ?? false) !== 'boolean') {
    throw refuse(`withReplay must be true or false, not ${quote(withReplay)}.`);
  }
  if (typeof (maxMs ?? 0) !== 'number') {
    throw refuse(`maxMs must be a number of milliseconds, not ${quote(maxMs)}.`);
  }
  if (signal && !(isRecord(signal) && 'aborted' in signal)) {
    throw refuse('signal must be an AbortSignal, such as controller.signal.');
  }
  return request;
}
