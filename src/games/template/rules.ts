import { Controller, type GameDefinition } from '../../core/controller.js';
import { allowance, text, type OptionsOf } from '../../core/option.js';
import { hashText, Random } from '../../core/random.js';
import { between } from '../../core/range-option.js';
import type { CommonState, Rules } from '../../core/rules.js';

/** Each option's type, default, parsing, error message and attribute follow from this. */
export const schema = { seed: text, undos: allowance(1), target: between(10, 1000, 100) };

export type CountUpOptions = OptionsOf<typeof schema>;

export const SIDES = ['left', 'right'] as const;

export type CountUpMove = (typeof SIDES)[number];

/** Plain JSON that is never changed in place. It holds the generator, so undo cannot roll again. */
export interface CountUpState extends CommonState {
  readonly dice: Readonly<Record<CountUpMove, number>>;
  readonly random: number;
}

export interface Types {
  options: CountUpOptions;
  state: CountUpState;
  move: CountUpMove;
}

function roll(generator: number): Pick<CountUpState, 'dice' | 'random'> {
  const random = new Random(generator);
  return { dice: { left: 1 + random.below(6), right: 1 + random.below(6) }, random: random.state };
}

export const rules: Rules<Types> = {
  id: 'count-up',
  rulesVersion: 1,
  options: schema,
  start: ({ seed }) => ({ score: 0, won: false, ...roll(hashText(seed)) }),
  readMove: (input) => SIDES.find((side) => side === input),
  legalMoves: () => [...SIDES],

  play(state, move, { target }) {
    const score = state.score + state.dice[move];
    return { score, won: score === target, ...roll(state.random) };
  },

  outcome: ({ score, won }, { target }) => (won ? 'won' : score > target ? 'lost' : null),
};

export const definition: GameDefinition<Types> = {
  rules,
  create: (options, progress) => new Controller(rules, options, progress),
};
