import { messageOf } from '../../../src/core/values.js';

/** The database could not do its work just now, through no fault of the statement. */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    // Trying each of a host's addresses fails with no message, but with a code.
    const { code } = cause as { code?: string };
    super(cause instanceof AggregateError && code ? code : messageOf(cause));
  }
}
