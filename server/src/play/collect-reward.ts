// A player's codes as the routes show them. One that could not be given before is given now.
import type { Services } from '../services.js';
import { codesOf, owedTo, type Prize } from '../store/codes.js';
import { lockPlayer } from '../store/players.js';
import { admitted, type Asker } from './asker.js';
import { giveRewards, type Shortfall, type Winner } from './reward.js';

export interface Reward extends Shortfall {
  reward?: string;
  rewards?: { label: string; code: string }[];
}

function shown(codes: NonNullable<Reward['rewards']>): Reward {
  if (codes.length === 0) return {};
  return { reward: codes.at(-1)!.code, rewards: codes.map(({ label, code }) => ({ label, code })) };
}

/** The codes of some tiers that the asker has earned. */
export async function collectRewards(
  services: Services,
  { player, address }: Asker,
  { board, entrant }: Pick<Winner, 'board' | 'entrant'>,
  earned: Prize[],
): Promise<Reward> {
  if (earned.length === 0) return {};
  const { database } = services;
  const held = async (): ReturnType<typeof codesOf> =>
    (await codesOf(database, board, player!.id)).filter(({ tier }) =>
      earned.some((prize) => prize.tier === tier),
    );
  const codes = await held();
  if (codes.length === earned.length || player!.is_banned) return shown(codes);
  const shortfall = await database.transaction().execute(async (transaction) => {
    const locked = admitted(await lockPlayer(transaction, player!.id));
    return giveRewards(services, transaction, { player: locked, board, entrant, address }, earned);
  });
  return { ...shown(await held()), ...shortfall };
}

/** All the asker's codes of a board. */
export async function allRewards(
  services: Services,
  asker: Asker,
  board: string,
): Promise<Omit<Reward, 'noRewardLeft'>> {
  const { database } = services;
  const playerId = asker.player!.id;
  const owed = await owedTo(database, board, playerId);
  const { rewardWaitsUntil } = await collectRewards(
    services,
    asker,
    { board, entrant: owed[0]?.entrant },
    owed,
  );
  return {
    ...shown(await codesOf(database, board, playerId)),
    ...(rewardWaitsUntil && { rewardWaitsUntil }),
  };
}
