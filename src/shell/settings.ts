import type { PropertyDeclarations } from 'lit';
import { flag, OptionError, parseOption } from '../core/option.js';
import type { Option, OptionsOf } from '../core/option.js';
import { quote } from '../core/values.js';

function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** Reads a boolean attribute, keeping any odd value for the settings reader to report. */
function readFlag(value: string | null): boolean | string {
  return value !== null && value !== 'false' && (value === 'true' || value || true);
}

/** An attribute and a property for each option. */
export function attributesFor(schema: Record<string, Option<unknown>>): PropertyDeclarations {
  return Object.fromEntries(
    Object.entries(schema).map(([name, option]) => [
      name,
      { attribute: attributeName(name), converter: option === flag ? readFlag : undefined },
    ]),
  );
}

/** Reads an element's properties. A bad one falls back to its default, and is reported once. */
export class SettingsReader {
  readonly #properties: Record<string, unknown>;
  #reported: string[] = [];
  #problems: string[] = [];

  constructor(host: HTMLElement) {
    this.#properties = host as unknown as Record<string, unknown>;
  }

  read<Schema extends Record<string, Option<unknown>>>(schema: Schema): OptionsOf<Schema> {
    const values = this.leniently(Object.keys(schema), (input) =>
      Object.entries(schema).map(([name, option]) => [
        name,
        parseOption(name, option, input[name]) ?? option.default,
      ]),
    );
    return Object.fromEntries(values) as OptionsOf<Schema>;
  }

  /** Ends a round of reading, and gives the problems that the round before did not have. */
  takeNewProblems(): string[] {
    const fresh = [...new Set(this.#problems)].filter(
      (problem) => !this.#reported.includes(problem),
    );
    this.#reported = this.#problems;
    this.#problems = [];
    return fresh;
  }

  /** Gives `read` the named properties, again and again without each one that it finds bad. */
  leniently<Result>(names: string[], read: (input: Record<string, unknown>) => Result): Result {
    const input = Object.fromEntries(names.map((name) => [name, this.#properties[name]]));
    for (;;) {
      try {
        return read(input);
      } catch (error) {
        if (!(error instanceof OptionError) || input[error.option] === undefined) throw error;
        const attribute = attributeName(error.option);
        const setting = `<${this.#properties.localName as string}> ${attribute}=${quote(input[error.option])}`;
        this.#problems.push(`${setting}: ${error.problem}. The default is used.`);
        input[error.option] = undefined;
      }
    }
  }
}
