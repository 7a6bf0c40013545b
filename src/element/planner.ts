import type { ReactiveElement } from 'lit';
import { resolveOptions, variantOf } from '../core/game-options.js';
import { allowance, flag, oneOf, text, type AnySchema } from '../core/option.js';
import type { GameTypes, Rules } from '../core/rules.js';
import { SaveQueue } from '../runtime/save-queue.js';
import type { Plan } from '../runtime/session.js';
import { whileConnected } from './connection.js';
import type { FeatureSet } from './feature-set.js';
import type { Services } from './services.js';
import { loadingOption } from './settings.js';
import type { GameSpec } from './spec.js';
import { themeOption } from './styles/tokens.js';

/** The attributes that every game element has, other than its rule options and its features'. */
export const elementSettings = {
  saveKey: text,
  noSave: flag,
  keys: oneOf(['focus', 'page']),
  theme: themeOption,
  loading: loadingOption,
  noToolbar: flag,
  hints: allowance('unlimited'),
};

/** Works out from an element's attributes, and from its features, which game it is to play. */
export class Planner<T extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #spec: GameSpec<T>;
  readonly #services: Services;
  readonly #features: FeatureSet<T>;
  readonly #replan: () => void;
  readonly #queue: SaveQueue;
  #resolveWith!: (others: Record<string, unknown>) => T['options'];
  #wholeRules: Rules<T> | 'fetching' | undefined;

  constructor(
    host: ReactiveElement,
    spec: GameSpec<T>,
    services: Services,
    features: FeatureSet<T>,
    replan: () => void,
  ) {
    this.#host = host;
    this.#spec = spec;
    this.#services = services;
    this.#features = features;
    this.#replan = replan;
    this.#queue = new SaveQueue(host, replan);
    whileConnected(host, (signal) => {
      signal.addEventListener('abort', () => this.#queue.disconnect());
      if (host.hasUpdated) replan();
    });
  }

  /** `undefined` while something that it depends on is still on its way. */
  plan(): Plan<T> | undefined {
    const { read } = this.#services.settings;
    const { saveKey, noSave } = read(elementSettings);
    // A bad value is reported now, not only once a feature has a use for it.
    for (const { settings } of this.#spec.features ?? []) if (settings) read(settings);
    const options = this.hostOptions();
    const key = noSave ? undefined : saveKey || this.#host.id || 'default';
    const queue = this.#queue;
    const { twin } = queue;
    const line = JSON.stringify([this.#spec.rules.id, key, options?.seed ?? '']);
    const plan = options && this.#askFeatures({ options, saveKey: key, twin });
    if (!plan && key) queue.join(line);
    if (!key) queue.leave();
    if (!plan || queue.isBehindAnother) return undefined;

    const { series } = plan;
    const variant = variantOf(this.#spec.rules, options);
    queue.enter(key && series && JSON.stringify([line, variant, series]));
    // Under another number, the features have other progress to go by.
    if (queue.twin !== twin) return this.plan();
    queue.leave();
    return plan;
  }

  #askFeatures(plan: Plan<T>): Plan<T> | undefined {
    let isSettled = true;
    // Features after one that waits are asked too, so that all fetch their code side by side.
    for (const feature of this.#features.all) {
      const next = feature.plan ? feature.plan(plan) : plan;
      isSettled &&= !!next;
      plan = next ?? { ...plan, isUnsettled: true };
    }
    return isSettled ? plan : undefined;
  }

  /** The rule options as the host has set them. */
  hostOptions(): T['options'] | undefined {
    const rules = this.#rules();
    const read = (input: Record<string, unknown>): T['options'] => {
      const options = resolveOptions(rules!, input);
      this.#resolveWith = (others) => resolveOptions(rules!, { ...input, ...others });
      return options;
    };
    return rules && this.#services.settings.leniently(Object.keys(rules.options), read);
  }

  /** Only after `hostOptions`, whose sound attributes it starts from. */
  readonly optionsWith = (others: Record<string, unknown>): T['options'] =>
    this.#resolveWith(others);

  #rules(): Rules<T> | undefined {
    const { rules, loadWholeRules } = this.#spec;
    if (typeof this.#wholeRules === 'object') return this.#wholeRules;
    const needsReader = Object.entries(rules.options as AnySchema).some(
      ([name, { isDeferred }]) => isDeferred && Reflect.get(this.#host, name),
    );
    if (!needsReader) return rules;
    if (!this.#wholeRules) {
      this.#wholeRules = 'fetching';
      void this.#services.fetcher.fetch(loadWholeRules!).then((whole) => {
        this.#wholeRules = whole;
        this.#replan();
      });
    }
    return undefined;
  }
}
