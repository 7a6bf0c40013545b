// What a player has sent, so that a link that comes back can be told from a new challenge.
import type { Challenge } from '../../core/challenge.js';
import { figureOf } from '../../core/ranking.js';
import type { GameTypes, RankBy, Rules } from '../../core/rules.js';
import { patiently } from '../../platform/storage/patience.js';
import { readResults } from '../../platform/storage/result-list.js';
import { writeResult } from '../../platform/storage/results.js';
import type { Address } from '../../platform/storage/save-slot.js';
import type { Plan } from '../../runtime/session.js';
import { addressOf } from '../../runtime/sessions.js';

export const OWNER = 'challenge';

/** Longer than usual, as giving up would ask the player to play the game again. */
const PATIENCE_MS = 3000;

const idOf = ({ seed, durationMs, moveCount }: Challenge): string =>
  `${seed}\n${durationMs}\n${moveCount}`;

/** Beside the challenges that were taken, where no statistics look. */
export const sentAddress = <T extends GameTypes>(
  rules: Rules<T>,
  { saveKey }: Plan<T>,
  options: T['options'],
): Address | undefined => addressOf(rules, { saveKey, owner: OWNER, options });

export function noteSent(address: Address, rankBy: RankBy, challenge: Challenge): void {
  const runId = idOf(challenge);
  const score = figureOf(rankBy, challenge);
  const result = { runId, time: Date.now(), score, won: challenge.won, ranked: false };
  writeResult(address, result).catch(() => {});
}

/** The figure that the player last sent for this deal. Their own link is no answer to it. */
export async function figureSent(
  address: Address,
  challenge: Challenge,
): Promise<number | undefined> {
  const results = (await patiently(readResults(address), PATIENCE_MS)) ?? [];
  const sent = results.filter(({ runId }) => runId.startsWith(`${challenge.seed}\n`));
  if (sent.some(({ runId }) => runId === idOf(challenge))) return undefined;
  return sent.sort((one, other) => other.time - one.time)[0]?.score;
}
