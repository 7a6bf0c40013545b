import type { GameTypes } from '../core/rules.js';
import { normalized } from '../core/values.js';
import type { GameElementOf } from '../kit/define-game.js';
import { ownedKey, type Address } from '../platform/storage/save-slot.js';
import { gameEntries } from '../runtime/registry.js';

/** Any game's element, as a host's script would see it. */
export type GameTag = GameElementOf<GameTypes, []> & { seed?: string | number };

/** The save, and so the ranking, that a game's present run belongs to. `undefined` until it is ready. */
export function addressOf(
  game: GameTag,
  { replay, variant } = { replay: game.replay(), variant: game.variant },
): Address | undefined {
  if (!replay) return undefined;
  const key = normalized(String(game.saveKey ?? '')).trim() || game.id || 'default';
  const isSeeded = `${game.seed ?? ''}${game.day ?? ''}`.trim() !== '';
  const { owner, slot = '' } = gameEntries.get(game)?.plan() ?? {};
  if (owner) return [replay.game, ownedKey(key, owner), variant, slot];
  return [replay.game, key, variant, isSeeded ? replay.options.seed : ''];
}
