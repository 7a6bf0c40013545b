import type { GameDefinition, Progress } from './controller.js';
import { isDay } from './days.js';
import { variantOf } from './game-options.js';
import { paced } from './pace.js';
import { isRealTime, playMoves, readTimedMoves } from './playback.js';
import { prepare } from './prepare.js';
import type { RealTimeController } from './real-time-controller.js';
import { checkVersion, readDocument } from './document.js';
import { withFeatureData } from './older-facts.js';
import { Refusal } from './refusal.js';
import type { GameTypes } from './rules.js';
import { isTimeReading, type RunFacts, type SavedRun } from './run.js';
import { SAVE_VERSION } from './save-records.js';
import { readResult, type RunResult } from './stats.js';
import { isCount, isRecord, isSameJson, quote } from './values.js';

/** What an import yields. Another program's save may hold a best score and no game. */
export interface Imported<T extends GameTypes> {
  run: SavedRun<T> | undefined;
  best: number;
  results?: RunResult[];
}

/** A game's own part of reading a save. Without one, a state is checked by its moves alone. */
export interface SaveReader<T extends GameTypes> {
  /** Whether an untrusted value is a sound state for these options. */
  isState(value: unknown, options: T['options']): value is T['state'];
  /** For a real-time game: whether the moves account for the state, as far as is quick to tell. */
  addsUp?(state: T['state'], moves: T['move'][], options: T['options']): boolean;
  /** Reads another program's save, or gives `undefined` if the document is not one. */
  readForeign?(document: Record<string, unknown>, options: T['options']): Imported<T> | undefined;
}

export function damaged(cause: string): Refusal {
  return new Refusal('malformed', `The save is damaged: ${cause}.`);
}

export function otherVariant(found: string, wanted: string): Refusal {
  const [has, needs] = [found, wanted].map((variant) => (variant ? quote(variant) : 'the default'));
  return new Refusal('wrong-options', `The save is of another variant: ${has}, not ${needs}.`);
}

function field<Value>(
  record: Record<string, unknown>,
  name: string,
  isSound: (value: unknown) => value is Value,
): Value {
  const value = record[name];
  if (!isSound(value)) throw damaged(`its "${name}" is ${value === undefined ? 'missing' : 'bad'}`);
  return value;
}

const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';
const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Those of the named fields that are sound. */
function optional(
  record: Record<string, unknown>,
  names: (keyof RunFacts)[],
  isSound: (value: unknown) => boolean,
): Partial<RunFacts> {
  const sound = names.filter((name) => isSound(record[name]));
  return Object.fromEntries(sound.map((name) => [name, record[name]]));
}

function readResults({ results = [] }: Record<string, unknown>): RunResult[] {
  const read = isList(results) ? results.map(readResult) : [undefined];
  if (!read.every((result) => result !== undefined)) throw damaged('its "results" are bad');
  return read;
}

function readFacts(facts: Record<string, unknown>): RunFacts {
  return {
    runId: field(facts, 'runId', isName),
    assisted: field(facts, 'assisted', isBoolean),
    ranked: field(facts, 'ranked', isBoolean),
    winTold: field(facts, 'winTold', isBoolean),
    scoreToBeat: field(facts, 'scoreToBeat', isCount),
    ...((facts.beganAt === null || isCount(facts.beganAt)) && { beganAt: facts.beganAt }),
    ...optional(facts, ['awaitsMove', 'timedOut'], (value) => value === true),
    ...optional(facts, ['durationMs', 'playedMs', 'hintsUsed'], isCount),
    ...optional(facts, ['day'], isDay),
    ...optional(withFeatureData(facts), ['features'], isRecord),
    ...optional(facts, ['elapsed'], isTimeReading),
  };
}

/**
 * Checks that the moves lead to the state, and that the undone ones could be redone. It also gives
 * the run its checkpoints, which an export does not carry.
 */
function* checkMoves<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: T['options'],
  progress: Progress<T>,
): Generator<void> {
  const { state, moves, played, origin } = progress;
  const start = origin && { state: origin, moves: [], played: 0, undosUsed: 0, ended: false };
  const game = definition.create(options, start);
  yield* playMoves(game, moves.slice(0, played));
  if (!isSameJson(game.state, state)) throw damaged('its moves do not lead to its board and score');
  if (game.progress.checkpoints) progress.checkpoints = game.progress.checkpoints;
  yield* playMoves(game, moves.slice(played));
}

/**
 * A real-time run would take minutes to play again, so it is not. A replay that
 * it yields is still worth no more than its moves earn.
 */
function readTimes<T extends GameTypes>(
  save: Record<string, unknown>,
  { rules, progress: { moves, played } }: RealTimeController<T>,
  options: T['options'],
  isState: (value: unknown) => value is T['state'],
): Pick<Progress<T>, 'tick' | 'earlier' | 'checkpoints'> {
  const isMove = (timed: unknown): boolean =>
    isRecord(timed) && isCount(timed.tick) && rules.readMove(timed.move, options) !== undefined;
  if (!moves.every(isMove)) throw damaged('one of its moves is bad');
  const tick = field(save, 'tick', isCount);
  readTimedMoves(moves.slice(0, played), tick, rules.tickMs);
  const { earlier, checkpoints = [] } = save;
  if (earlier !== undefined) {
    if (isList(earlier) && earlier.length <= played && earlier.every(isState))
      return { tick, earlier };
    throw damaged('its "earlier" is bad');
  }
  const isCheckpoint = (one: unknown): one is { played: number; state: T['state'] } =>
    isRecord(one) && isCount(one.played) && one.played <= played && isState(one.state);
  if (isList(checkpoints) && checkpoints.every(isCheckpoint)) return { tick, checkpoints };
  throw damaged('its "checkpoints" are bad');
}

/** Reads the text of an exported save. Rejects with the cause if it cannot be this game's run. */
export async function readExportedSave<T extends GameTypes>(
  definition: GameDefinition<T>,
  reader: SaveReader<T> | undefined,
  options: T['options'],
  text: unknown,
): Promise<Imported<T>> {
  const { rules } = definition;
  const save = readDocument('save', text);
  const foreign = reader?.readForeign?.(save, options);
  if (foreign) return foreign;

  checkVersion('save', 'version', save.version, SAVE_VERSION);
  if (save.game !== rules.id) {
    const reason = `The save is of another game: ${quote(save.game)}, not ${quote(rules.id)}.`;
    throw new Refusal('wrong-game', reason);
  }
  checkVersion('save', 'rulesVersion', save.rulesVersion, rules.rulesVersion);
  const variant = field(save, 'variant', (value) => typeof value === 'string');
  if (variant !== variantOf(rules, options)) throw otherVariant(variant, variantOf(rules, options));
  const seed = field(save, 'seed', isName);
  if (options.seed && seed !== options.seed) {
    const reason = `The save is of another seed: ${quote(seed)}, not ${quote(options.seed)}.`;
    throw new Refusal('wrong-options', reason);
  }

  const rulesVersion = save.rulesVersion as number;
  const isWhole = rulesVersion === rules.rulesVersion;
  if (!reader && (!isWhole || save.origin !== undefined || 'advance' in rules)) {
    const reason = 'The save cannot be checked by its moves, and this game has no other check.';
    throw new Refusal('incomplete', reason);
  }
  const isState = (value: unknown): value is T['state'] =>
    reader ? reader.isState(value, options) : isRecord(value);
  const progress: Progress<T> = {
    state: field(save, 'state', isState),
    moves: field(save, 'moves', isList),
    played: field(save, 'played', isCount),
    undosUsed: field(save, 'undosUsed', isCount),
    ended: field(save, 'ended', isBoolean),
    ...(save.origin !== undefined && { origin: field(save, 'origin', isState) }),
  };
  if (progress.played > progress.moves.length) throw damaged('some of its moves are missing');
  const facts = readFacts(field(save, 'facts', isRecord));
  facts.assisted ||= progress.undosUsed > 0;
  facts.ranked &&= !progress.origin && !rules.isCustom?.(options);
  const best = field(save, 'best', isCount);
  const results = readResults(save);

  const seeded = { ...options, seed };
  await prepare(rules, seeded);
  const game = definition.create(seeded, progress);
  if (isRealTime(game)) {
    Object.assign(progress, readTimes(save, game, options, isState));
    const played = Array.from({ length: progress.played }, (_, index) => game.moveAt(index));
    if (isWhole && !progress.origin && reader?.addsUp?.(progress.state, played, seeded) === false) {
      throw damaged('its moves do not lead to its board and score');
    }
  } else if (isWhole) {
    await paced(checkMoves(definition, seeded, progress));
  }
  return { run: { rulesVersion, seed, status: game.status, facts, ...progress }, best, results };
}
