// Form controls, each with its label, and its hint or what is wrong with it.
import type WaInput from '@awesome.me/webawesome/dist/components/input/input.js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';

export interface Field<Value> {
  /** Its place in the board's settings, which is also its id. */
  name: string;
  label: string;
  value: Value;
  set(value: Value): void;
  hint?: string | undefined;
  fault?: string | undefined;
  placeholder?: string | undefined;
}

const valueOf = ({ currentTarget }: Event): string => (currentTarget as WaInput).value ?? '';

const classOf = ({ fault }: { fault?: string | undefined }): string =>
  fault ? 'field faulty' : 'field';

export function textField(
  field: Field<string>,
  kind: 'text' | 'numeric' | 'date' | 'search' = 'text',
): TemplateResult {
  return html`<wa-input
    id=${field.name}
    class=${classOf(field)}
    type=${kind === 'numeric' ? 'text' : kind}
    inputmode=${ifDefined(kind === 'numeric' ? kind : undefined)}
    autocomplete="off"
    label=${field.label}
    hint=${field.fault ?? field.hint ?? ''}
    placeholder=${field.placeholder ?? ''}
    .value=${field.value}
    @input=${(event: Event) => field.set(valueOf(event))}
  ></wa-input>`;
}

export function linesField(field: Field<string>, rows = 4): TemplateResult {
  return html`<wa-textarea
    id=${field.name}
    class="${classOf(field)} lines"
    rows=${rows}
    .spellcheck=${false}
    autocapitalize="off"
    label=${field.label}
    hint=${field.fault ?? field.hint ?? ''}
    placeholder=${field.placeholder ?? ''}
    .value=${field.value}
    @input=${(event: Event) => field.set(valueOf(event))}
  ></wa-textarea>`;
}

export function switchField(field: Field<boolean>): TemplateResult {
  return html`<wa-switch
    id=${field.name}
    class=${classOf(field)}
    hint=${field.fault ?? field.hint ?? ''}
    .checked=${live(field.value)}
    @change=${(event: Event) => field.set((event.currentTarget as HTMLInputElement).checked)}
    >${field.label}</wa-switch
  >`;
}

function labelled(
  { name, label, hint, fault }: Field<string>,
  control: TemplateResult,
): TemplateResult {
  return html`<div class=${classOf({ fault })}>
    <label for=${name}>${label}</label>${control}
    <small id="${name}.hint">${fault ?? hint ?? nothing}</small>
  </div>`;
}

/** The browser's own, which a phone shows as its picker. */
export function choiceField(
  field: Field<string>,
  choices: [value: string, label: string][],
): TemplateResult {
  const options = choices.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === field.value)}>${label}</option>`,
  );
  return labelled(
    field,
    html`<select
      id=${field.name}
      aria-describedby="${field.name}.hint"
      @change=${(event: Event) => field.set(valueOf(event))}
    >
      ${options}
    </select>`,
  );
}

/** Takes a brand's colour as text, and has a picker beside it. */
export function colourField(field: Field<string>, usual: string): TemplateResult {
  return html`<div class="colour">
    ${textField({ ...field, placeholder: 'The usual' })}
    <input
      type="color"
      aria-label="Pick: ${field.label}"
      .value=${/^#?[\da-f]{6}$/i.test(field.value) ? field.value.replace(/^#?/, '#') : usual}
      @input=${(event: Event) => field.set(valueOf(event))}
    />
  </div>`;
}

/** Buttons of which one is down. */
export function segments<Value extends string>(
  label: string,
  choices: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(
      ([value, text]) =>
        html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${text}
        </button>`,
    )}
  </div>`;
}

/** Fields that are folded away. */
export function more(summary: string, isFaulty: boolean, content: unknown): TemplateResult {
  // A fault opens it, and mending the fault must not shut it under the owner's hands.
  const open = (details?: Element): void => void (isFaulty && details?.setAttribute('open', ''));
  return html`<details ${ref(open)}>
    <summary>${summary}</summary>
    <div class="fields">${content}</div>
  </details>`;
}
