import { hashText, Random } from '../../../core/random.js';
import type { Clock, Search } from '../../../core/search.js';
import { otherColour, squareName } from '../board.js';
import { Analysis, type Tools } from './analysis.js';
import { Endgame } from './endgame.js';
import { unpackLargeTables } from './large-tables.js';
import {
  FIXED_LEVELS,
  hasPatterns,
  OPENING_DISCS,
  OPENING_NOISE,
  TOP_LEVEL,
  TOP_LEVEL_MS,
  underFreeRules,
  type Level,
} from './levels.js';
import { MailboxPosition } from './mailbox-position.js';
import { Midgame } from './midgame.js';
import { PatternPosition } from './pattern-position.js';
import type { Weights } from './patterns.js';
import { DISC, EMPTY } from './position.js';
import { cellsOf, checkEffort } from './request.js';
import type { PositionRequest, SuggestRequest } from './request.js';
import { unpackTables, type Tables } from './tables.js';

export interface Solution {
  /** `null` if the side to move has none. */
  move: string | null;
  /** The final margin for the side to move, or for black once the game is over. */
  score: number;
}

export interface Evaluation {
  move: string | null;
  /** The expected final margin for black, in discs. */
  score: number;
  exact: boolean;
}

export type ReversiEngine = {
  suggest(request: SuggestRequest, clock: Clock): Search<string | null>;
  solve(request: PositionRequest, clock: Clock): Search<Solution>;
  /** Does a fixed amount of work, so a position gets the same figure on every machine. */
  evaluate(request: PositionRequest): Search<Evaluation>;
};

const EVALUATE_MS = 50;

/** About what the work between two yields takes. An evaluation counts these in place of real time. */
function msPerStep({ board, rules }: PositionRequest): number {
  return board.length === 10 && rules !== 'free' ? 1.25 : 0.25;
}

function levelOf({ level = TOP_LEVEL, rules }: SuggestRequest): Level | undefined {
  const fixed = FIXED_LEVELS.at(level - 1);
  return fixed && rules === 'free' ? underFreeRules(fixed) : fixed;
}

/** Draws each move's bonus. The board is part of the seed, so an undo brings the same reply. */
function bonusesFor(request: SuggestRequest, cells: Uint8Array, level?: Level): () => number {
  const empties = cells.filter((cell) => cell === EMPTY).length;
  const least = cells.length - empties < OPENING_DISCS ? OPENING_NOISE : 0;
  const noise = level && empties > level.exactEmpties ? level.noise : 0;
  const random = new Random(hashText(`${request.seed} ${request.board.join('')}`));
  return () => random.below(Math.max(noise, least) * DISC);
}

function patternTools(weights: Weights, midgame: Midgame): Tools {
  const endgame = new Endgame(new PatternPosition(weights), midgame);
  return { position: new PatternPosition(weights), midgame, endgame, doubts: weights.doubts };
}

export function createEngine(tables: Tables): ReversiEngine {
  let midgame: Midgame | undefined;
  let small: Tools | undefined;
  let large: Tools | undefined;

  /** The first search that needs some tables unpacks them, so that creating an engine takes no time. */
  function* toolsFor(request: PositionRequest): Search<Tools> {
    const { board, rules, largeTables } = request;
    midgame ??= new Midgame();
    if (hasPatterns(request) && largeTables !== undefined) {
      return (large ??= patternTools(yield* unpackLargeTables(largeTables), midgame));
    }
    if (!small) {
      small = patternTools(yield* unpackTables(tables), midgame);
      yield;
    }
    if (hasPatterns(request)) return small;
    const isFree = rules === 'free';
    const endgame = board.length === 6 && !isFree ? small.endgame : undefined;
    return { position: new MailboxPosition(board.length, isFree), midgame, endgame };
  }

  /** The margin for the side to move, across a pass or at the end of the game if need be. */
  function* judge(
    request: PositionRequest,
    think: (analysis: Analysis) => Search<void>,
  ): Search<Evaluation> {
    const cells = cellsOf(request);
    const tools = yield* toolsFor(request);
    const analysis = new Analysis(tools, cells);
    if (analysis.candidates.length > 0) {
      yield* think(analysis);
      const { square, margin, isExact } = analysis.finding;
      return { move: squareName(square, request.board.length), score: margin, exact: isExact };
    }
    const score = tools.position.finalScore() / DISC;
    tools.position.pass();
    if (tools.position.mobility() === 0) return { move: null, score, exact: true };
    const reply = yield* judge({ ...request, turn: otherColour(request.turn ?? 'black') }, think);
    return { ...reply, move: null, score: 0 - reply.score };
  }

  return {
    *suggest(request, clock) {
      checkEffort(request);
      const start = clock();
      const cells = cellsOf(request);
      const level = levelOf(request);
      const tools = yield* toolsFor(level ? { ...request, largeTables: undefined } : request);
      const analysis = new Analysis(tools, cells, bonusesFor(request, cells, level), !level);
      const choices = request.turn ? analysis.candidates.length : 0;
      if (choices === 0) return null;
      if (choices > 1) {
        const deadline = start + (request.timeMs ?? (level ? Infinity : TOP_LEVEL_MS));
        yield* level
          ? analysis.atLevel(level, deadline, clock)
          : analysis.withinTime(deadline - clock(), clock);
      }
      return squareName(analysis.finding.square, request.board.length);
    },

    *solve(request) {
      const { move, score } = yield* judge(request, (analysis) => analysis.solve());
      return { move, score };
    },

    *evaluate(request) {
      let steps = 0;
      const clock = (): number => steps++ * msPerStep(request);
      const result = yield* judge(request, (analysis) => analysis.withinTime(EVALUATE_MS, clock));
      return request.turn === 'white' ? { ...result, score: 0 - result.score } : result;
    },
  };
}
