import { messageOf } from '../../../src/core/values.js';

/** PostgreSQL's and SQLite's codes for a disk that takes no more. */
const FULL_CODES = /^(53100|SQLITE_FULL|SQLITE_IOERR)/;

/** The database could not do its work just now, through no fault of the statement. */
export class DatabaseAway extends Error {
  readonly code: string;

  constructor(cause: unknown) {
    // Trying each of a host's addresses fails with no message, but with a code.
    const { code = '' } = cause as { code?: string };
    super(cause instanceof AggregateError && code ? code : messageOf(cause));
    this.code = code;
  }

  get isFull(): boolean {
    return FULL_CODES.test(this.code);
  }
}
