import type { Database } from '../database/tables.js';
import { refuse } from '../http-refusal.js';
import { enrolPlayer, lockPlayer, type Player } from '../store/players.js';

/** The holder of a good token. */
export interface Asker {
  key: string;
  /** The `sub` of a host's own reader, or `null` for an anonymous player. */
  reader: string | null;
  /** The `name` in a reader's JWT, unchecked. */
  hostsName?: string | undefined;
  /** The keyed hash of an anonymous player's address, or `null` for a reader. */
  address: string | null;
  /** A reader has no row until the first run. */
  player: Player | undefined;
}

export function known<Found extends Player>(player: Found | undefined): Found {
  if (!player) throw refuse('bad-token', 'This token is not known. Ask for a new one.');
  return player;
}

export function admitted(player: Player | undefined): Player {
  if (known(player).is_banned) throw refuse('banned', 'This player has been banned.');
  return player!;
}

/** Locks the asker's row, which for a reader may first have to be made. */
export async function lockAsker(transaction: Database, asker: Asker): Promise<Player> {
  return admitted(
    await (asker.reader === null
      ? lockPlayer(transaction, asker.player!.id)
      : enrolPlayer(transaction, asker.key, asker.reader)),
  );
}
