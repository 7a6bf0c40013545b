import { text, type Option } from '../../core/option.js';
import type { Address } from '../../platform/storage/save-slot.js';
import type { PublicGame } from '../public-game.js';

function elementById(board: Element, id: string): Element | null {
  return (
    (board.getRootNode() as Partial<Document>).getElementById?.(id) ??
    board.ownerDocument.getElementById(id)
  );
}

/** The `for` attribute. An id that nothing has is no fault, as the game may come later. */
export function gameId(board: Element): Option<string> {
  return {
    ...text,
    allowed: 'the id of a game or a <mode-menu>',
    parse(input) {
      const id = text.parse(input);
      return id && elementById(board, id)?.localName.includes('-') === false ? undefined : id;
    },
  };
}

/** The game with this id in the board's own tree or the document, or a menu's current game. */
export function findGame(board: Element, id: string): PublicGame | undefined {
  const found = elementById(board, id);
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
