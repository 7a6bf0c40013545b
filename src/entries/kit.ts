import { defineRules } from '../core/define-rules.js';
import { definitionOf } from '../core/definition.js';
import type { GameTypes, Rules } from '../core/rules.js';
import type { FeatureSpec } from '../element/context.js';
import type { GameSpec } from '../element/spec.js';
import { checkSpec } from '../kit/check-spec.js';
import { defineGame as defineSoundGame, type GameClass } from '../kit/define-game.js';

/** Makes a game's element class, and defines its tag if it names one. Throws the cause for a bad spec. */
export function defineGame<
  T extends GameTypes,
  const Features extends readonly FeatureSpec<T>[] = [],
>(spec: GameSpec<T, Features>): GameClass<T, Features> {
  const rules = defineRules(spec?.rules as Rules<GameTypes>) as unknown as Rules<T>;
  const whole = { ...spec, rules, createController: definitionOf(rules).create };
  checkSpec(whole);
  return defineSoundGame(whole);
}

export { css, html, nothing, svg } from 'lit';
export { defineRules };
export { allowance, between, flag, oneOf } from '../core/option.js';
export { hashText, Random } from '../core/random.js';
export { hints } from '../features/hints/index.js';
export { opponent } from '../features/opponent/index.js';
export { swipes } from '../features/swipes/index.js';

/** The types of a game, from its rules: `hints<TypesOf<typeof rules>>(…)`. */
export type TypesOf<Of> = Of extends Rules<infer T> ? T : never;

export type { GameTypes, Rules };
export type { Option } from '../core/option.js';
export type { Feature, FeatureSpec, GameContext, GameView } from '../element/context.js';
export type { Dialog } from '../element/dialogs/dialog.js';
export type { Tool } from '../element/frame/tool.js';
export type { Guide } from '../element/guide/guide.js';
export type { GameSpec };
export type { Control } from '../platform/input/source.js';
export type { Change } from '../runtime/session.js';
