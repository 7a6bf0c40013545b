// What the owner is told before a change is saved.
import type { Settings } from '../../src/config/board.js';
import type { TierStock } from '../../src/desk/code-stock.js';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import type { Verdict } from '../../src/routes/admin-settings.js';
import { some } from '../words.js';

/** The rewards that go, and still have codes. */
export function removedTiers({ tiers }: BoardDetail, { rewards }: Settings): TierStock[] {
  return tiers.filter(({ tier, left }) => left > 0 && !rewards.some((one) => one.tier === tier));
}

/** Blank if there is nothing to be warned of. */
export function consequencesOf(
  board: BoardDetail,
  settings: Settings,
  { startsAfresh, players }: NonNullable<Verdict['reading']>,
): string {
  const puzzles = ({ puzzles = {} }: Settings): number => Object.keys(puzzles).length;
  const lost = puzzles(board.settings) - puzzles(settings);
  return [
    startsAfresh &&
      `Scores under other rules cannot be compared, so the ranking of ${some(players, 'player')} is put away. It stays in the export, and comes back if you go back to the old rules.`,
    lost > 0 && `${some(lost, 'puzzle')} of the old rules will be deleted.`,
    ...removedTiers(board, settings).map(
      ({ label, left }) =>
        `${label ? `“${label}”` : 'A reward'} goes, and so ${some(left, 'unused code')} will be withdrawn.`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}
