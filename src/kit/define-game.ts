import { defineRules } from '../core/define-rules.js';
import type { AnySchema } from '../core/option.js';
import type { GameTypes, Rules } from '../core/rules.js';
import type { FeatureSpec } from '../element/context.js';
import { featuresMade, GameElement } from '../element/game-element.js';
import { attributesFor, initialProperties, type PropertiesOf } from '../element/settings.js';
import type { GameSpec } from '../element/spec.js';
import { ownLanguages } from '../features/own-languages/index.js';
import { textField } from '../features/text-field/index.js';
import { defineTag } from '../runtime/registry.js';
import { standardFeatures } from './standard-features.js';

/** What a list of features adds to an element. */
type MembersOf<T extends GameTypes, Features> = Features extends readonly [
  FeatureSpec<T, infer Schema, infer Methods>,
  ...infer Rest,
]
  ? PropertiesOf<Schema> & Methods & MembersOf<T, Rest>
  : unknown;

/** An element with a property for each rule option, and whatever its features add. */
export type GameElementOf<T extends GameTypes, Features> = GameElement<T> &
  PropertiesOf<T extends { schema: infer Schema } ? Schema : unknown> &
  MembersOf<T, ReturnType<typeof standardFeatures<T>>> &
  MembersOf<T, Features>;

export type GameClass<T extends GameTypes, Features> = Omit<typeof GameElement, 'prototype'> &
  (new () => GameElementOf<T, Features>);

/** The kit's entry point adds them, so that a page with only our games does not fetch their messages. */
export const specChecks: (<T extends GameTypes>(
  spec: GameSpec<T>,
  features: FeatureSpec<T>[],
) => void)[] = [];

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Makes a game's element class, and defines its tag if it names one. Throws the cause for a bad spec. */
export function defineGame<
  T extends GameTypes,
  const Features extends readonly FeatureSpec<T>[] = [],
>(given: GameSpec<T, Features>): GameClass<T, Features> {
  const rules = defineRules(given?.rules as Rules<GameTypes>) as unknown as Rules<T>;
  const spec = { ...given, rules };
  const features: FeatureSpec<T>[] = [
    ...standardFeatures<T>(spec),
    ownLanguages(spec),
    textField(spec),
    ...(spec.features ?? []),
  ];
  specChecks.forEach((check) => check(spec, features));
  const schema: AnySchema = Object.assign(
    {},
    spec.rules.options,
    ...features.map(({ settings }) => settings),
  );

  class Game extends GameElement<T> {
    static override properties = attributesFor(schema);
    static override styles = [
      GameElement.styles,
      ...[...features, spec].flatMap(({ styles }) => styles ?? []),
    ];

    constructor() {
      super({ ...spec, features });
      Object.assign(this, initialProperties(schema));
    }
  }

  for (const feature of features) {
    const madeBy = (game: object): Methods => featuresMade.get(game)!.get(feature) as Methods;
    for (const name of feature.methods ?? []) {
      function value(this: Game, ...args: unknown[]): unknown {
        return madeBy(this)[name](...args);
      }
      Object.defineProperty(Game.prototype, name, { value, writable: true, configurable: true });
    }
    for (const name of feature.getters ?? []) {
      function get(this: Game): unknown {
        return madeBy(this)[name];
      }
      Object.defineProperty(Game.prototype, name, { get, configurable: true });
    }
  }
  if (spec.tag) defineTag(spec.tag, Game);
  return Game as unknown as GameClass<T, Features>;
}
