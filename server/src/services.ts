import type { Logger } from 'pino';
import type { Board } from './board.js';
import type { Config } from './config/read.js';
import type { Database } from './database/tables.js';
import type { ListCache } from './list-cache.js';
import type { NameReader } from './names.js';
import { refuse } from './refused.js';

/** What the routes work with. */
export interface Services {
  config: Config;
  boards: Map<string, Board>;
  database: Database;
  /** Behind the daily seeds and the hashes of addresses. */
  secret: string;
  adminToken: string | undefined;
  /** Checks the JWTs of a host's own readers. */
  readerKey: CryptoKey | undefined;
  readName: NameReader;
  lists: ListCache;
  log: Logger;
}

export function boardNamed({ boards }: Services, name: string): Board {
  const board = boards.get(name);
  if (!board) throw refuse('not-found', 'There is no such board.');
  return board;
}
