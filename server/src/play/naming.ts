// A player has one name, on every board and entry.
import type { Database } from '../database/tables.js';
import { HttpRefusal } from '../http-refusal.js';
import type { Services } from '../services.js';
import { chooseName, noteHostsName, type Player } from '../store/players.js';
import { lockAsker, type Asker } from './asker.js';

type Namer = Pick<Services, 'database' | 'readName' | 'lists'>;

function usable({ readName }: Namer, name: string): string | null {
  try {
    return readName(name, true);
  } catch (error) {
    if (error instanceof HttpRefusal) return null;
    throw error;
  }
}

/** Gives the asker's name. That of a JWT is taken, until the reader chooses another. */
export async function followHostsName(
  namer: Namer,
  { player, hostsName }: Asker,
): Promise<string | null> {
  const stored = player?.name ?? null;
  if (hostsName === undefined || hostsName === stored || player?.has_chosen_name) return stored;
  const name = usable(namer, hostsName);
  if (name === null || name === stored) return stored;
  if (player?.reader) {
    await noteHostsName(namer.database, player.id, name);
    namer.lists.clear();
  }
  return name;
}

/** As `lockAsker`, where others are about to see the player's name. */
export async function lockNamed(
  namer: Namer,
  transaction: Database,
  asker: Asker,
): Promise<Player> {
  const player = await lockAsker(transaction, asker);
  await followHostsName({ ...namer, database: transaction }, { ...asker, player });
  return player;
}

export async function rename(
  { database, readName, lists }: Namer,
  asker: Asker,
  input: string,
): Promise<string | null> {
  const name = readName(input);
  await database.transaction().execute(async (transaction) => {
    await chooseName(transaction, (await lockAsker(transaction, asker)).id, name);
  });
  lists.clear();
  return name;
}
