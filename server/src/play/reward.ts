import type { Database } from '../database/tables.js';
import { secretHash } from '../hash.js';
import type { Services } from '../services.js';
import { claimCode, codeOf, isForReaders, nextCode, noteOwed } from '../store/codes.js';
import { countUse, refundUse } from '../store/rate-counters.js';
import { DAY_MS, iso } from '../time.js';

export interface Reward {
  reward?: string;
  noRewardLeft?: true;
  rewardWaitsUntil?: string;
}

export interface Winner {
  playerId: number;
  board: string;
  /** The keyed hash of an anonymous player's address, or `null` for a reader. */
  address: string | null;
}

export type Giver = Pick<Services, 'config' | 'boards' | 'secret'>;

/** Gives a code to a locked player who has earned one, or notes that it is owed. */
export async function giveReward(
  { config, boards, secret }: Giver,
  transaction: Database,
  { playerId, board, address }: Winner,
): Promise<Reward> {
  const held = await codeOf(transaction, board, playerId);
  if (held !== undefined) return { reward: held };
  if (address && (await isForReaders(transaction, board))) return {};
  if ((await nextCode(transaction, board)) === undefined) return { noRewardLeft: true };
  if (address) {
    const now = Date.now();
    const dayLeftMs = (boards.get(board)?.calendar(now).nextDayAt ?? now + DAY_MS) - now;
    const key = secretHash(secret, 'codes', board, address);
    const [{ count, resets_at }] = await countUse(transaction, [key], dayLeftMs, now);
    if (count > config.limits.codesPerAddress) {
      await refundUse(transaction, key);
      await noteOwed(transaction, board, playerId);
      return { rewardWaitsUntil: iso(resets_at) };
    }
  }
  const reward = await claimCode(transaction, board, playerId);
  return reward === undefined ? { noRewardLeft: true } : { reward };
}
