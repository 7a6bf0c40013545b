// What a board with two seats may and may not have.
import type { Controller } from '../../../src/core/controller.js';
import type { GameTypes } from '../../../src/core/rules.js';
import { Fault } from './fault.js';
import type { BoardFields } from './schema.js';

export const USUAL_MOVE_SECONDS = 3 * 24 * 3600;

/** Whether two people can play a game in turns. */
export function hasSeats({ rules }: Controller<GameTypes>): boolean {
  return 'turnOf' in rules && 'winnerOf' in rules && !('advance' in rules);
}

/** Throws for a board that cannot have its `seats`. Gives the options that seat its players. */
export function seatedOptions(
  name: string,
  fields: BoardFields,
  game: Controller<GameTypes>,
): BoardFields['options'] {
  const fault = (field: string, problem: string): Fault =>
    new Fault(['boards', name, ...field.split('.')], problem);
  const {
    seats,
    moveSeconds,
    options,
    attempts,
    reward,
    rewards = [],
    entry,
    puzzles = {},
  } = fields;
  if (seats === 1) {
    if (moveSeconds) throw fault('moveSeconds', 'it is for a board with "seats": 2.');
    return options;
  }
  if (!hasSeats(game)) throw fault('seats', 'two people cannot play this game in turns.');
  const unfit = Object.entries({
    'options.timeLimit': game.options.timeLimit,
    rankBy: fields.rankBy,
    attempts: attempts < Infinity,
    reward,
    rewards: rewards.length,
    entry: entry.length,
    puzzles: Object.keys(puzzles).length,
  }).find(([, isSet]) => isSet);
  if (unfit) throw fault(unfit[0], 'a board of matches cannot have this.');
  return 'opponent' in game.options ? { ...options, opponent: 'human' } : options;
}
