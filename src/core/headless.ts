import type { Controller } from './controller.js';
import { currentSeed } from './daily-seed.js';
import type { OptionsInput } from './game-options.js';
import type { GameTypes } from './rules.js';
import { uniqueId } from './seed.js';
import { resolveStrictly } from './strict-options.js';
import { findDefinition, verify, type Definitions } from './verify.js';
import type { Verdict, VerifyOptions } from './verify.js';

/** The headless entry's functions, for a map from game id to that game's public controller. */
export interface Headless<Games extends Record<keyof Games, { options: object }>> {
  createGame<Id extends keyof Games>(
    id: Id,
    options?: OptionsInput<Games[Id]['options']>,
  ): Games[Id];
  verifyReplay(replay: unknown, expected?: VerifyOptions): Promise<Verdict>;
}

export function headless<Games extends Record<keyof Games, { options: object }>>(
  definitions: Definitions,
): Headless<Games> {
  function createGame(id: unknown, input: unknown = {}): Controller<GameTypes> {
    const definition = findDefinition(definitions, id);
    const options = resolveStrictly(definition.rules, input);
    return definition.create({ ...options, seed: currentSeed(options.seed) || uniqueId() });
  }
  return {
    createGame: createGame as unknown as Headless<Games>['createGame'],
    verifyReplay: (replay, expected) => verify(definitions, replay, expected),
  };
}
