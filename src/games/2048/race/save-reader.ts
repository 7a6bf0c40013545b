import type { SaveReader } from '../../../core/save-import.js';
import { isCount, isRecord } from '../../../core/values.js';
import { isState as isBoardState } from '../save-reader.js';
import { boardOptions, type RaceOptions, type RaceState, type Types } from './rules.js';

function isState(state: unknown, options: RaceOptions): state is RaceState {
  return (
    isRecord(state) &&
    isCount(state.score) &&
    typeof state.won === 'boolean' &&
    [state.player, state.rival].every((side) => isBoardState(side, boardOptions(options)))
  );
}

export const reader: SaveReader<Types> = { isState };
