import { css, html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { isEnter, keepKeysInField } from '../../../element/naming/name-field.js';
import type { Text } from '../../../element/text.js';
import type { FilledForm } from '../../../platform/server/client.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import type { ServerRefusal } from '../../../platform/server/request.js';
import { strings as homeStrings } from '../strings.js';

const LONGEST = 500;

export const entryStyles = css`
  .entry {
    display: grid;
    gap: 6px;
    font-size: 13px;
    text-align: start;
  }
  .entry label {
    display: grid;
    gap: 2px;
    overflow-wrap: anywhere;
  }
  .entry label:has([type='checkbox']) {
    grid-template-columns: auto 1fr;
    gap: 8px;
    padding: 4px 0;
  }
  .entry [type='checkbox'] {
    order: -1;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--accent);
  }
  .entry input:not([type='checkbox']) {
    box-sizing: border-box;
    width: 100%;
    height: 40px;
    padding: 0 12px;
    border: 1px solid var(--quiet);
    border-radius: var(--small-radius);
    background: none;
    color: inherit;
    font: inherit;
    font-size: 16px;
  }
  .entry [aria-invalid='true'] {
    outline: 2px solid light-dark(#c62f2f, #ff8f8f);
    outline-offset: -1px;
  }
  .entry [role='alert'] {
    font-weight: 700;
  }
`;

/** Enter presses the dialog's main button, as it would in a form. */
function onKey(event: KeyboardEvent): void {
  keepKeysInField(event);
  if (!isEnter(event)) return;
  event.preventDefault();
  const dialog = (event.target as Element).closest('.dialog');
  dialog?.querySelector<HTMLElement>('.choices button')?.click();
}

/** What a board asks of a player before the first run. The answers stay in memory, and go only with Start. */
export class EntryForm {
  readonly #link: LeaderboardLink;
  readonly #values: Record<string, string | boolean> = {};
  readonly #shown = createRef<HTMLElement>();
  #refusal: Pick<ServerRefusal, 'code' | 'field'> | undefined;

  constructor(link: LeaderboardLink) {
    this.#link = link;
  }

  get answers(): FilledForm | undefined {
    const { needsEntry, entry: fields = [], entryVersion } = this.#link.board ?? {};
    const given = Object.entries(this.#values).filter(([name]) =>
      fields.some((one) => one.name === name),
    );
    return needsEntry && { entry: Object.fromEntries(given), entryVersion };
  }

  /** Points the player to the first field that is wanting. */
  isComplete(): boolean {
    const fields = this.#shown.value?.querySelectorAll('input') ?? [];
    const wanting = [...fields].find((field) => !field.validity.valid);
    this.#refusal = wanting && { code: 'bad-entry', field: wanting.name };
    // Later than the click on Start, which ends by giving the dialog the focus.
    if (wanting) setTimeout(() => wanting.focus());
    return !wanting;
  }

  /** Says whether the refusal was of the answers. An email address may have used its attempts elsewhere. */
  takeRefusal(refusal: ServerRefusal): boolean {
    const isOurs = !!this.answers && ['bad-entry', 'no-attempts'].includes(refusal.code);
    this.#refusal = isOurs ? refusal : undefined;
    return isOurs;
  }

  render(text: Text): unknown {
    const { entry = [], needsEntry, every } = this.#link.board ?? {};
    if (!needsEntry) return nothing;
    const { code, field } = this.#refusal ?? {};
    const fault =
      code === 'bad-entry'
        ? text('entryRefused', { field: entry.find(({ name }) => name === field)?.label ?? '' })
        : code && text.with(homeStrings)(every === 'week' ? 'noAttemptsInWeek' : 'noAttempts');
    const note = (event: Event): void => {
      const { name, type, checked, value } = event.target as HTMLInputElement;
      this.#values[name] = type === 'checkbox' ? checked : value;
      event.stopPropagation();
    };
    return html`<div class="entry" ${ref(this.#shown)}>
      ${entry.map(
        ({ name, label, type, required }) =>
          html`<label>
            <span dir="auto">${label}${required ? html`<b aria-hidden="true"> *</b>` : ''}</span>
            <input
              part="entry"
              name=${name}
              type=${type}
              ?required=${required}
              aria-invalid=${name === field}
              maxlength=${LONGEST}
              autocomplete=${type === 'email' ? 'email' : nothing}
              dir="auto"
              .value=${type === 'checkbox' ? 'on' : String(this.#values[name] ?? '')}
              .checked=${this.#values[name] === true}
              @input=${note}
              @keydown=${onKey}
            />
          </label>`,
      )}
      ${fault ? html`<div role="alert">${fault}</div>` : nothing}
    </div>`;
  }
}
