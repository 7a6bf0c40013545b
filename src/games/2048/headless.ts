import { definitionOf } from '../../core/definition.js';
import type { Game } from '../../core/game.js';
import { OptionError } from '../../core/option.js';
import { boardOption } from './notation.js';
import { resolve, type Options2048 } from './options.js';
import { rules, type Types } from './rules.js';

export type HeadlessGame = Game<Types>;

function checkSmallestTile({ board, startValue }: Options2048): void {
  const row = board?.findIndex((cells) => cells.includes(1)) ?? -1;
  if (!board || row < 0 || startValue === 1) return;
  const place = `row ${row + 1}, column ${board[row].indexOf(1) + 1}`;
  throw new OptionError('board', board, `${place}: a 1 needs a start value of 1`);
}

/** The whole game, with the reader of the `board` option. */
export const definition = definitionOf<Types>({
  ...rules,
  options: { ...rules.options, board: boardOption },
  resolve(options, given) {
    checkSmallestTile(options);
    return resolve(options, given);
  },
});
