import { Records, type RecordKey } from '../storage/records.js';

/** Longer than a player waits for a board: to miss a token would make another player of them. */
const PATIENCE_MS = 3000;

export const serverRecords = <Value>(usesStorage: boolean): Records<Value> =>
  new Records({ usesStorage, patienceMs: PATIENCE_MS });

/** `owner` is a server, or a player on one of its boards. No game's id has the sign that leads. */
export const keyOf = (owner: string, ...name: string[]): RecordKey => ['#server', owner, ...name];

/** A board, and the player on it. */
export interface Place {
  url: string;
  /** The board's address, and after it a reader's id. */
  player: string;
  usesStorage: boolean;
}
