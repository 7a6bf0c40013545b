import type { Services } from '../services.js';
import { codeOf } from '../store/codes.js';
import { lockPlayer } from '../store/players.js';
import { admitted } from './asker.js';
import { giveReward, type Reward, type Winner } from './reward.js';

/** For a player who has earned a code: that code, now if it could not be given before. */
export async function collectReward(services: Services, winner: Winner): Promise<Reward> {
  const { database } = services;
  const reward = await codeOf(database, winner.board, winner.playerId);
  if (reward !== undefined) return { reward };
  return database.transaction().execute(async (transaction) => {
    admitted(await lockPlayer(transaction, winner.playerId));
    return giveReward(services, transaction, winner);
  });
}
