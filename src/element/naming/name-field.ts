import { css, html, type TemplateResult } from 'lit';
import type { Text } from '../text.js';
import { cleanName } from './names.js';
import { strings } from './strings.js';

/** The key code of a press that an input method has taken. */
const IME = 229;

/** Safari's Enter that confirms a conversion comes after the composition has ended. */
export const isEnter = ({ key, isComposing, keyCode }: KeyboardEvent): boolean =>
  key === 'Enter' && !isComposing && keyCode !== IME;

/** The page cannot tell that letters were typed in a field, and would take them as shortcuts. */
export function keepKeysInField(event: KeyboardEvent): void {
  if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** No `<form>`: a sandboxed frame would not let it be submitted. */
export function renderNameField(
  text: Text,
  label: string,
  name: string,
  onSave: (name: string) => void,
  id = 'name',
): TemplateResult {
  const save = ({ currentTarget }: Event): void =>
    onSave(cleanName((currentTarget as Element).parentElement!.querySelector('input')!.value));
  const onKey = (event: KeyboardEvent): void => {
    if (isEnter(event)) {
      // The focus goes to the game's dialog, whose button this same press must not work.
      event.preventDefault();
      save(event);
    }
    keepKeysInField(event);
  };
  return html`<div class="ask">
    <label for=${id} aria-live="polite">${label}</label>
    <input
      id=${id}
      part="name"
      autocomplete=${id === 'name' ? 'nickname' : 'off'}
      enterkeyhint="done"
      dir="auto"
      placeholder=${text.with(strings)('name')}
      .value=${name}
      @keydown=${onKey}
      @input=${(event: Event) => event.stopPropagation()}
    />
    <button type="button" part="button save" @click=${save}>${text.with(strings)('save')}</button>
  </div>`;
}

export const nameFieldStyles = css`
  /* A game that is short of room in its result sets these two. */
  .ask {
    display: var(--name-field, grid);
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 6px;
  }
  [part='rank'] {
    margin-bottom: 4px;
    font-weight: 800;
    text-align: center;
  }
  .ask label {
    display: var(--name-label, block);
    grid-column: span 2;
    margin: 0 4px;
    color: var(--quiet);
    font-size: 12px;
    text-wrap: balance;
  }
  .ask input {
    box-sizing: border-box;
    width: 100%;
    padding: 0 12px;
    border: 1px solid var(--quiet);
    border-radius: var(--small-radius);
    background: none;
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms the page in on it. */
    font-size: 16px;
  }
  ::placeholder {
    color: var(--quiet);
  }
  .ask button {
    padding: 0 16px;
  }
`;
