import type { PropertyDeclarations } from 'lit';
import { oneOf, OptionError, parseOption, type AnySchema, type OptionsOf } from '../core/option.js';
import { quote } from '../core/values.js';
import type { GameEvents } from '../runtime/events.js';

type InputOf<Declared> = Declared extends { input?: infer Input } ? Input : never;

/** Those whose property holds a value from the start. */
type AlwaysSet = { default: boolean } | { kind: 'object' };

/** The properties that a schema gives an element. Each reads back as it was set. */
export type PropertiesOf<Schema> = {
  -readonly [Name in keyof Schema as Schema[Name] extends AlwaysSet ? Name : never]: InputOf<
    Schema[Name]
  >;
} & {
  -readonly [Name in keyof Schema as Schema[Name] extends AlwaysSet ? never : Name]?: InputOf<
    Schema[Name]
  >;
};

/** Only the loader acts on it. */
export const loadingOption = oneOf(['eager', 'lazy']);

function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** Keeps any odd value of a boolean attribute, for the reader to report. */
const flagConverter = {
  fromAttribute: (value: string | null): boolean | string =>
    value !== null && value !== 'false' && (value === 'true' || value || true),
  toAttribute: (value: unknown): string | null => (value && value !== 'false' ? '' : null),
};

/** An attribute and a property for each option. */
export function attributesFor(schema: AnySchema): PropertyDeclarations {
  return Object.fromEntries(
    Object.entries(schema).map(([name, option]) => [
      name,
      {
        attribute: option.kind !== 'object' && attributeName(name),
        converter: option.kind === 'flag' ? flagConverter : undefined,
        reflect: option.reflects,
        // For the manifest.
        option,
      },
    ]),
  );
}

export function initialProperties(schema: AnySchema): object {
  return Object.fromEntries(
    Object.entries(schema)
      .filter(([, { kind }]) => kind === 'flag' || kind === 'object')
      .map(([name, option]) => [name, structuredClone(option.default)]),
  );
}

/** Reads an element's properties. A bad one falls back to its default, and is reported once. */
export class Settings {
  readonly #host: HTMLElement & Record<string, unknown>;
  readonly #events: GameEvents;
  /** By property: the problems that have been reported of the value that it has. */
  readonly #reported = new Map<string, string[]>();
  readonly #lastRead = new WeakMap<AnySchema, { given: unknown[]; values: object }>();

  constructor(host: HTMLElement, events: GameEvents) {
    this.#host = host as HTMLElement & Record<string, unknown>;
    this.#events = events;
  }

  /** Gives the same object for as long as the properties stay as they are. */
  readonly read = <Schema extends AnySchema>(schema: Schema): OptionsOf<Schema> => {
    const names = Object.keys(schema);
    const given = names.map((name) => this.#host[name]);
    let last = this.#lastRead.get(schema);
    if (!last?.given.every((value, index) => Object.is(value, given[index]))) {
      const values = this.leniently(names, (input) =>
        names.map((name) => [
          name,
          parseOption(name, schema[name], input[name]) ?? schema[name].default,
        ]),
      );
      this.#lastRead.set(schema, (last = { given, values: Object.fromEntries(values) as object }));
    }
    return last.values as OptionsOf<Schema>;
  };

  /** Sets a property, as the player's own doing. A flag that goes off loses its attribute. */
  readonly set = (name: string, value: unknown): void => {
    if (value === false) this.#host.removeAttribute(attributeName(name));
    this.#host[name] = value;
  };

  /** Gives `read` the named properties, again and again without each one that it finds bad. */
  leniently<Result>(names: string[], read: (input: Record<string, unknown>) => Result): Result {
    const input = Object.fromEntries(names.map((name) => [name, this.#host[name]]));
    for (const [name, [value]] of this.#reported)
      if (name in input && value !== quote(input[name])) this.#reported.delete(name);
    for (;;) {
      try {
        return read(input);
      } catch (error) {
        if (!(error instanceof OptionError) || input[error.option] === undefined) throw error;
        this.report(error.option, error.problem);
        input[error.option] = undefined;
      }
    }
  }

  /** Tells the host of a problem with the value that a property has, once. */
  report(option: string, problem: string, outcome = 'The default is used.'): void {
    const value = quote(this.#host[option]);
    const reported = this.#reported.get(option) ?? [value];
    if (reported.includes(problem)) return;
    this.#reported.set(option, [...reported, problem]);
    const message = `<${this.#host.localName}> ${attributeName(option)}=${value}: ${problem}. ${outcome}`;
    console.warn(message);
    this.#events.add('game-error', { code: 'bad-attribute', message });
    // Not during an update, where a listener's changes would go undrawn.
    queueMicrotask(this.#events.send);
  }
}
