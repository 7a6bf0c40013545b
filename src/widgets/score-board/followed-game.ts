import type { Address } from '../../platform/storage/save-slot.js';
import type { PublicGame } from '../public-game.js';

/** The game with this id in the board's own tree or the document, or a menu's current game. */
export function findGame(board: Element, id: string): PublicGame | undefined {
  const root = board.getRootNode() as Partial<Document>;
  const found = root.getElementById?.(id) ?? board.ownerDocument.getElementById(id);
  const game = found && 'currentGame' in found ? (found.currentGame as Element | null) : found;
  return game && 'replay' in game ? (game as PublicGame) : undefined;
}

/** The ranking that a game's present run belongs to. `undefined` until the game is ready. */
export function addressOf(game: PublicGame): Address | undefined {
  const replay = game.replay();
  if (!replay) return undefined;
  const key =
    String(game.saveKey ?? '')
      .normalize()
      .trim() ||
    game.id ||
    'default';
  const isSeeded = String(game.seed ?? '').trim() !== '';
  return [replay.game, key, game.variant, isSeeded ? replay.options.seed : ''];
}
