import { readExportedSave, type Imported } from '../../../core/save-import.js';
import { isCount, isRecord } from '../../../core/values.js';
import { isState as isBoardState } from '../save-reader.js';
import { boardOptions, definition, type RaceOptions, type RaceState, type Types } from './rules.js';

function isState(state: unknown, options: RaceOptions): state is RaceState {
  return (
    isRecord(state) &&
    isCount(state.score) &&
    typeof state.won === 'boolean' &&
    [state.player, state.rival].every((side) => isBoardState(side, boardOptions(options)))
  );
}

export function readSave(text: unknown, options: RaceOptions): Promise<Imported<Types>> {
  return readExportedSave(definition, { isState }, options, text);
}
