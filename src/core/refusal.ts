export type RefusalCode =
  | 'malformed'
  | 'too-large'
  | 'unsupported-version'
  | 'wrong-game'
  | 'wrong-options'
  | 'incomplete'
  | 'illegal-move'
  | 'wrong-opponent'
  | 'bad-request'
  | 'timeout'
  | 'aborted';

/** Why an untrusted replay or save was not accepted. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    reason: string,
  ) {
    super(reason);
  }
}
