import { isDirection, type Direction } from '../../../core/direction.js';
import { between, commonOptions, type OptionsOf } from '../../../core/option.js';
import type { CommonState } from '../../../core/rules.js';
import { isRecord } from '../../../core/values.js';
import type { VersusRules } from '../../../core/versus-controller.js';
import { hasMove } from '../board.js';
import { schema as schema2048, type Options2048 } from '../options.js';
import { rules as rules2048, type State2048 } from '../rules.js';

export const schema = {
  ...commonOptions(0),
  /** The boards' side, or columns x rows such as `5x4`. Sides run from 3 to 12. */
  size: schema2048.size,
  /** The tile that wins: a power of two. */
  target: schema2048.target,
  /** The rival's pace and depth, from 1 to 5. */
  level: between(1, 5, 2),
};

export type RaceOptions = OptionsOf<typeof schema>;

/** `score` is the player's. */
export interface RaceState extends CommonState {
  readonly player: State2048;
  readonly rival: State2048;
}

export type RaceMove = Direction | { readonly rival: Direction };

export interface Types {
  schema: typeof schema;
  options: RaceOptions;
  state: RaceState;
  move: RaceMove;
}

/** The plain 2048 game that both sides play. */
export function boardOptions({ seed, size, target }: RaceOptions): Options2048 {
  const usual = { undos: 0, startValue: 2, obstacles: 0, stopAtTarget: false, board: null };
  return { ...usual, difficulty: 'normal', timeLimit: undefined, seed, size, target };
}

function raceOf(player: State2048, rival: State2048): RaceState {
  return {
    player,
    rival,
    score: player.score,
    won: player.won || (!rival.won && !hasMove(rival.board)),
  };
}

export const rules: VersusRules<Types> = {
  id: 'race-2048',
  rulesVersion: 1,
  options: schema,

  resolve(options) {
    rules2048.resolve!(boardOptions(options), { target: options.target });
    return options;
  },

  start(options) {
    const first = rules2048.start(boardOptions(options));
    return raceOf(first, first);
  },

  readMove(input) {
    if (isRecord(input)) return isDirection(input.rival) ? { rival: input.rival } : undefined;
    return isDirection(input) ? input : undefined;
  },

  play({ player, rival }, move, options) {
    const isPlayers = typeof move === 'string';
    const next = rules2048.play(
      isPlayers ? player : rival,
      isPlayers ? move : move.rival,
      boardOptions(options),
    );
    return next && (isPlayers ? raceOf(next, rival) : raceOf(player, next));
  },

  legalMoves({ player, rival }, options) {
    const [own, rivals] = [player, rival].map((side) =>
      rules2048.legalMoves(side, boardOptions(options)),
    );
    return [...own, ...rivals.map((direction) => ({ rival: direction }))];
  },

  outcome: ({ won, player, rival }) =>
    won ? 'won' : rival.won || !hasMove(player.board) ? 'lost' : null,

  isPlayersMove: (_, move) => typeof move === 'string',
};
