import { addDays, dayAt, startOfDay } from '../../../src/core/days.js';
import type { Database } from '../database/tables.js';
import { secretHash } from '../hash.js';
import type { Services } from '../services.js';
import { answersOf } from '../store/answers.js';
import {
  claimCode,
  codesOf,
  isForReaders,
  lowestFirst,
  nextCode,
  noteOwed,
  tiersGivenTo,
  type Prize,
} from '../store/codes.js';
import type { Player } from '../store/players.js';
import { countUse, refundUse } from '../store/rate-counters.js';
import { DAY_MS, iso } from '../time.js';
import { tell } from '../webhooks/events.js';
import { lockEntrant } from './entering.js';

/** Why a code that was earned has not been given. */
export interface Shortfall {
  noRewardLeft?: true;
  rewardWaitsUntil?: string;
}

export interface Winner {
  player: Player;
  board: string;
  entrant: string | null;
  /** The keyed hash of an anonymous player's address, or `null` for a reader. */
  address: string | null;
}

export type Giver = Pick<Services, 'config' | 'boards' | 'secret' | 'webhook'>;

/** Counts a code against an address. If that has had its share, gives when it gets a new one. */
async function waitOf(
  { config, boards, secret }: Giver,
  transaction: Database,
  { board, address }: Winner,
): Promise<string | undefined> {
  if (!address) return undefined;
  const now = Date.now();
  const zone = boards.get(board)?.timeZone;
  const dayLeftMs = zone ? startOfDay(addDays(dayAt(now, zone), 1), zone) - now : DAY_MS;
  const key = secretHash(secret, 'codes', board, address);
  const [{ count, resets_at }] = await countUse(transaction, [key], dayLeftMs, now);
  if (count <= config.limits.codesPerAddress) return undefined;
  await refundUse(transaction, key);
  return iso(resets_at);
}

async function giveCode(
  giver: Giver,
  transaction: Database,
  winner: Winner,
  prize: Prize,
): Promise<Shortfall> {
  const { player, board, entrant } = winner;
  const { tier, label } = prize;
  const holder = { playerId: player.id, board, entrant };
  if ((await nextCode(transaction, board, tier)) === undefined) return { noRewardLeft: true };
  const rewardWaitsUntil = await waitOf(giver, transaction, winner);
  if (rewardWaitsUntil) {
    await noteOwed(transaction, holder, prize);
    return { rewardWaitsUntil };
  }
  const code = await claimCode(transaction, holder, prize);
  if (code === undefined) return { noRewardLeft: true };
  if (giver.webhook) {
    const answers =
      (await answersOf(transaction, board, [player.id])).get(player.id)?.answers ?? [];
    const who = { player: player.id, reader: player.reader };
    await tell(giver, transaction, 'reward.given', { board, ...who, tier, label, code, answers });
  }
  return {};
}

/** Gives a locked player a code of each tier that is earned and not yet had, or notes that it is owed. */
export async function giveRewards(
  giver: Giver,
  transaction: Database,
  winner: Winner,
  earned: Prize[],
): Promise<Shortfall> {
  if (earned.length === 0) return {};
  const { player, board, entrant, address } = winner;
  if (address && (giver.boards.get(board)?.readersOnly || (await isForReaders(transaction, board))))
    return {};
  const had = (await codesOf(transaction, board, player.id)).map(({ tier }) => tier);
  if (entrant) {
    await lockEntrant(transaction, entrant);
    had.push(...(await tiersGivenTo(transaction, entrant)));
  }
  const shortfall: Shortfall = {};
  // If the address has room for only some, they are the best.
  for (const prize of earned.toSorted(lowestFirst).reverse())
    if (!had.includes(prize.tier))
      Object.assign(shortfall, await giveCode(giver, transaction, winner, prize));
  return shortfall;
}
