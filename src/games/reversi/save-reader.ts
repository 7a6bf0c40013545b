import type { SaveReader } from '../../core/save-import.js';
import { isRecord } from '../../core/values.js';
import { squareNumber } from './board.js';
import type { ReversiOptions } from './options.js';
import { stateOf, type ReversiState, type Types } from './rules.js';

function isState(state: unknown, options: ReversiOptions): state is ReversiState {
  if (!isRecord(state) || !isRecord(state.discs) || !Array.isArray(state.board)) return false;
  const { size } = options;
  const { board, turn, passed, last, discs } = state;
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && row.length === size && /^[XO-]+$/.test(row);
  if (board.length !== size || !board.every(isRow)) return false;
  if (last !== null && (typeof last !== 'string' || squareNumber(last, size) < 0)) return false;

  // The rest follows from the board and from whose turn it was before any pass.
  const due = (passed ?? turn) === 'white' ? 'white' : 'black';
  const sound = stateOf(board.join(''), due, last, options);
  return (
    (['turn', 'passed', 'score', 'won'] as const).every((name) => state[name] === sound[name]) &&
    discs.black === sound.discs.black &&
    discs.white === sound.discs.white
  );
}

export const reader: SaveReader<Types> = { isState };
