import { css } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import { typeInto } from '../../element/input/keys.js';
import { isTouchDevice } from '../../platform/media.js';

const styles = css`
  /* It shows only while something is being composed. Safari would zoom in on smaller type. */
  .typing {
    position: absolute;
    z-index: 2;
    inset: auto 25% 0;
    width: 50%;
    padding: 6px;
    border: 0;
    border-radius: var(--small-radius);
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    font-size: 18px;
    text-align: center;
    opacity: 0;
    pointer-events: none;
  }
  .typing.composing {
    opacity: 1;
  }
  .board:has(.typing.tabbed:focus) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
`;

/** Puts an unseen field on the board, which takes the board's focus and hands on what is typed into it. */
export function addField<T extends GameTypes>(
  context: GameContext<T>,
  takesDigits: boolean,
): Feature<T> {
  const { surface } = context;
  const unwanted = takesDigits ? /[^\p{L}\p{M}\d]/gu : /[^\p{L}\p{M}]/gu;
  const field = Object.assign(document.createElement('input'), {
    className: 'typing',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    maxLength: 200,
    // A phone's own keyboard would cover the board.
    inputMode: isTouchDevice() ? 'none' : 'text',
  });
  field.setAttribute('autocorrect', 'off');

  function handOn(): void {
    // A dead key that no letter follows leaves an accent, which must not become a mark.
    const typed = field.value.replace(/(?![\p{Nd}\p{M}])\P{L}|[\u02b0-\u02ff]/gu, '');
    field.value = '';
    field.classList.remove('composing');
    typeInto(context, typed.normalize('NFKC').replace(unwanted, ''));
  }
  field.addEventListener('compositionstart', () => field.classList.add('composing'));
  field.addEventListener('compositionend', handOn);
  field.addEventListener('input', (event) => {
    // The host's form has no such field.
    event.stopPropagation();
    if (!(event as InputEvent).isComposing) handOn();
  });
  // A field always counts as having the keyboard's focus, even after a click.
  field.addEventListener('keyup', ({ key }) => key === 'Tab' && field.classList.add('tabbed'));
  field.addEventListener('blur', () => field.classList.remove('tabbed'));

  const takeFocus = (): void => field.focus({ preventScroll: true });
  // The board's own focus, which each key asks for, would end a composition.
  surface.focus = (options) => field.focus(options);
  surface.addEventListener('focus', takeFocus);
  surface.prepend(field);
  if (surface.matches(':focus')) takeFocus();
  surface.tabIndex = -1;
  context.addStyles(styles);
  return { updated: () => void (field.ariaLabel = surface.ariaLabel) };
}
