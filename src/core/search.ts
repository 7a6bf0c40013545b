/** The time in milliseconds. Searches are given their clock, so tests can give them a false one. */
export type Clock = () => number;

/**
 * A search in progress. It yields at least every few milliseconds, so that whoever runs it, in a
 * worker or in slices on the main thread, can cancel it by not resuming it.
 */
export type Search<Result> = Generator<void, Result>;

/**
 * A game's searches, by name. Requests and results are plain JSON, as they cross to a worker. An
 * engine runs one search at a time, and any of them may be abandoned halfway.
 */
export type Engine = Record<string, Searches['any']>;

/** As a method, since each search takes a request of its own type. */
interface Searches {
  any(request: unknown, clock: Clock): Search<unknown>;
}

/** What a caller may ask of `suggest`. */
export interface Effort {
  timeMs?: number | undefined;
  level?: number | undefined;
}
