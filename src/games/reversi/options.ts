import { commonOptions, deferred, oneOf, type OptionsOf } from '../../core/option.js';
import { SIZES } from './board.js';

export const schema = {
  ...commonOptions('unlimited'),
  /** The board's side: 6, 8 or 10. Under `free` rules it is 10 if not set. */
  size: oneOf(SIZES, 8),
  /** Under `free` the board starts empty, and a disc may go on any empty square. */
  rules: oneOf(['standard', 'free']),
  /** The computer, or a second player at the same board. */
  opponent: oneOf(['ai', 'human']),
  /** The player's colour, whose discs are the score. The side that moves next if not set. */
  player: oneOf(['black', 'white']),
  /** The computer's strength, from 1 to 6. */
  level: oneOf<number>([1, 2, 3, 4, 5, 6], 3),
  /** `varied` starts from an even opening that the seed draws. Such a game is ranked. */
  opening: oneOf(['standard', 'varied']),
  /** A board string and the side to move, to start from. Such a game is never ranked. */
  position: deferred<string>(),
  /** A transcript such as `f5d6c3`, played after `position` and not undoable. Such a game is never ranked. */
  moves: deferred<string>(),
};

/**
 * Once resolved, `position` is every square's mark in one run, a space, and the mark of the side to
 * move; and `moves` is legal moves in lower case, with nothing between them and no passes.
 */
export type ReversiOptions = OptionsOf<typeof schema>;

export function sizeOf(options: ReversiOptions, given: Partial<ReversiOptions>): number {
  return given.size ?? (options.rules === 'free' ? 10 : 8);
}
