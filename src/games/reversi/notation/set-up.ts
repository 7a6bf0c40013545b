import { MAX_OPTION_TEXT } from '../../../core/limits.js';
import { OptionError, type Option } from '../../../core/option.js';
import { messageOf } from '../../../core/values.js';
import { squareNumber } from '../board.js';
import { sizeOf, type ReversiOptions } from '../options.js';
import { firstState, rules, usualPosition, type ReversiState } from '../rules.js';
import { readRecord } from './read.js';
import { PASS, type GameRecord, type WrittenMove } from './record.js';

type Name = 'position' | 'moves';

/** Takes the text only. What it means depends on other options, so `resolveSetUp` reads it. */
function written(allowed: string): Option<string | null> {
  return {
    kind: 'text',
    default: null,
    allowed,
    parse(input) {
      if (typeof input === 'string') return input;
      if (!Array.isArray(input) || !input.every((line) => typeof line === 'string')) return;
      const text = input.join('\n');
      if (text.length > MAX_OPTION_TEXT) throw Error('it is over the limit of 100 kB');
      return text;
    },
  };
}

export const positionOption = written('a board string and then the side to move');
export const movesOption = written('a transcript, such as f5d6c3');

/** Plays written moves on from a state, and adds their squares to `played`. */
function playWritten(
  from: ReversiState,
  moves: WrittenMove[],
  options: ReversiOptions,
  played: string[],
): ReversiState {
  const { size } = options;
  let state = from;
  let number = 1;
  let { passed } = state;
  for (const { square, colour } of moves) {
    const { turn } = state;
    const refuse = (problem: string): Error => Error(`move ${number}, ${square}, ${problem}`);
    if (square === PASS) {
      // Some programs close a game with passes.
      if (turn && (!passed || colour === turn)) throw refuse(`is not legal: ${turn} has a move`);
      passed = null;
      continue;
    }
    if (squareNumber(square, size) < 0) throw refuse(`is not on the ${size}x${size} board`);
    if (!turn) throw refuse('comes after the end of the game');
    if (colour && colour !== turn) throw refuse(`is given to ${colour}, but ${turn} is to move`);
    const next = rules.play(state, square, options);
    if (!next) throw refuse(`is not legal for ${turn}`);
    state = next;
    passed = next.passed;
    played.push(square);
    number++;
  }
  return state;
}

/** Reads `position` and `moves`, either of which may hold a board and moves, and sets the size. */
export function resolveSetUp(
  parsed: ReversiOptions,
  given: Partial<ReversiOptions>,
): ReversiOptions {
  function blaming<Result>(name: Name, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw new OptionError(name, parsed[name], messageOf(error));
    }
  }
  function read(name: Name): GameRecord {
    const text = parsed[name];
    return text ? blaming(name, () => readRecord(text, name === 'position')) : { moves: [] };
  }

  const [first, second] = [read('position'), read('moves')];
  const size = first.size ?? second.size ?? sizeOf(parsed, given);
  const options = { ...parsed, size, position: first.position ?? second.position ?? null };
  if (
    (second.size ?? size) !== size ||
    (second.position ?? options.position) !== options.position
  ) {
    throw new OptionError('moves', parsed.moves, 'it starts from another board than the position');
  }
  const played: string[] = [];
  const state = blaming('position', () =>
    playWritten(firstState(options), first.moves, options, played),
  );
  blaming('moves', () => playWritten(state, second.moves, options, played));
  const position = options.position === usualPosition(options) ? null : options.position;
  return { ...options, position, moves: played.join('') || null };
}
