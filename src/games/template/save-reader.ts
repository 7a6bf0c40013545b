import { readExportedSave, type Imported } from '../../core/save-import.js';
import { isCount, isRecord } from '../../core/values.js';
import { definition, SIDES, type CountUpOptions, type CountUpState, type Types } from './rules.js';

/** Whether the rules and the view can work with an untrusted value. */
function isState(state: unknown): state is CountUpState {
  if (!isRecord(state)) return false;
  const { score, won, dice, random } = state;
  return (
    isCount(score) &&
    typeof won === 'boolean' &&
    Number.isInteger(random) &&
    isRecord(dice) &&
    SIDES.every((side) => isCount(dice[side]) && dice[side] > 0)
  );
}

export function readSave(text: unknown, options: CountUpOptions): Promise<Imported<Types>> {
  return readExportedSave(definition, { isState }, options, text);
}
