import type { AnySchema } from '../core/option.js';
import type { GameTypes } from '../core/rules.js';
import { quote } from '../core/values.js';
import type { FeatureSpec } from '../element/context.js';
import { GameElement } from '../element/game-element.js';
import type { GameSpec } from '../element/spec.js';
import { DIRECTIONS } from '../core/direction.js';

const CONTROLS: readonly string[] = [
  ...DIRECTIONS,
  'confirm',
  'special',
  'erase',
  'letters',
  'digits',
];

/** Names the mistakes in a spec that would otherwise show only later, or in some other place. */
export function checkSpec<T extends GameTypes>(
  spec: GameSpec<T>,
  features: FeatureSpec<T>[],
): void {
  const { tag, rules, strings, view, controls = [] } = spec;
  const refuse = (problem: string): never => {
    throw TypeError(`The game ${rules.id} ${problem}.`);
  };
  if (tag !== undefined && !/^[a-z][a-z\d]*-[a-z\d-]*$/.test(tag))
    refuse(`needs a tag in lower case with a hyphen, not ${quote(tag)}`);
  if (typeof view !== 'function') refuse('needs a view(context) function');
  for (const key of ['title', 'howToKeys'])
    if (typeof strings?.[key] !== 'string') refuse(`needs the text strings.${key}`);
  for (const control of controls)
    if (!CONTROLS.includes(control))
      refuse(`has the control ${quote(control)}: they are ${CONTROLS.join(', ')}`);
  for (const feature of features)
    if (typeof feature?.create !== 'function')
      refuse(`has a feature with no create(): ${quote(feature)}`);

  // Lit adds a class's accessors only when it is first asked about them.
  void GameElement.observedAttributes;
  const names = features.flatMap(({ settings, methods = [], getters = [] }) => [
    ...Object.keys(settings ?? {}),
    ...methods,
    ...getters,
  ]);
  names.push(...Object.keys(rules.options as AnySchema));
  const taken = names.find(
    (name, index) => name in GameElement.prototype || names.indexOf(name) < index,
  );
  if (taken)
    refuse(`cannot have an option or method named ${taken}, as the element has one already`);
}
