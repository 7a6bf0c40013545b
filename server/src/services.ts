import type { Logger } from 'pino';
import type { Board } from './board.js';
import type { ResultQueue } from './checking/queue.js';
import type { Config } from './config/read.js';
import type { WebhookTarget } from './config/secrets.js';
import type { Databases } from './database/open.js';
import type { BoardKeeper } from './desk/board-keeper.js';
import type { Games } from './games.js';
import type { ListCache } from './list-cache.js';
import type { Referee } from './matches/referee.js';
import type { NameReader } from './names.js';
import type { Presence } from './presence.js';
import { refuse } from './http-refusal.js';

/** What the routes work with. */
export interface Services extends Omit<Databases, 'close'> {
  config: Config;
  boards: Map<string, Board>;
  keeper: BoardKeeper;
  games: Games;
  queue: ResultQueue;
  referee: Referee;
  presence: Presence;
  /** Behind the daily seeds and the hashes of addresses. */
  secret: string;
  adminToken: string | undefined;
  /** Checks the JWTs of a host's own readers. */
  readerKey: CryptoKey | undefined;
  webhook: WebhookTarget | undefined;
  readName: NameReader;
  lists: ListCache;
  /** What requests have shown to be wrong with the config. */
  warnings: Set<string>;
  log: Logger;
}

export function boardNamed({ boards }: Services, name: string): Board {
  const board = boards.get(name);
  if (!board) throw refuse('not-found', 'There is no such board.');
  return board;
}
