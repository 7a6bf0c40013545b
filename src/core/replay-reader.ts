import { REPLAY_VERSION } from './game.js';
import { checkVersion, readDocument } from './document.js';
import { Refusal, type RefusalCode } from './refusal.js';
import type { GameTypes, Rules } from './rules.js';
import { resolveStrictly } from './strict-options.js';
import { messageOf, quote } from './values.js';

/** A replay whose form has been checked. Its moves and times are still untrusted. */
export interface OpenReplay<T extends GameTypes> {
  options: T['options'];
  moves: unknown[];
  lastTick: unknown;
}

export function readOptions<T extends GameTypes>(
  rules: Rules<T>,
  input: unknown,
  code: RefusalCode,
): T['options'] {
  try {
    return resolveStrictly(rules, input);
  } catch (error) {
    throw new Refusal(code, messageOf(error));
  }
}

export function openReplay<T extends GameTypes>(rules: Rules<T>, input: unknown): OpenReplay<T> {
  return checkReplay(rules, readDocument('replay', input));
}

/** For a replay that `readDocument` has given. */
export function checkReplay<T extends GameTypes>(
  rules: Rules<T>,
  replay: Record<string, unknown>,
): OpenReplay<T> {
  checkVersion('replay', 'version', replay.version, REPLAY_VERSION);
  if (typeof replay.game === 'object' || String(replay.game) !== rules.id) {
    throw new Refusal(
      'wrong-game',
      `The replay is of ${quote(replay.game)}, not ${quote(rules.id)}.`,
    );
  }
  checkVersion('replay', 'rulesVersion', replay.rulesVersion, rules.rulesVersion);
  if (replay.rulesVersion !== rules.rulesVersion) {
    throw new Refusal('unsupported-version', 'The replay was played under older rules.');
  }
  const { moves, lastTick } = replay;
  const options = readOptions(rules, replay.options, 'malformed');
  if (!options.seed) throw new Refusal('malformed', 'The replay has no seed.');
  if (!Array.isArray(moves)) throw new Refusal('malformed', 'The replay has no moves list.');
  if (replay.origin !== undefined) {
    throw new Refusal('incomplete', 'The replay has no record of the first moves of its run.');
  }
  return { options, moves, lastTick };
}
