import { css, html, nothing } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import { icon } from '../../element/frame/icon.js';
import { typeInto } from '../../element/input/keys.js';
import type { Control } from '../../platform/input/source.js';
import { strings } from './strings.js';

/** A key with more to it than its letter, its digit or its control's name. */
export interface Key {
  /** One character, which it types, or a control, which it presses. */
  key: string;
  /** A further part name to style it by, such as `used`. */
  mark?: string | undefined;
  /** A small text in its corner. */
  note?: string | number | undefined;
  /** Its name for a screen reader, which should say what its mark and its note show. */
  label?: string | undefined;
  /** One stroked path in a 24 by 24 box. */
  icon?: string;
  /** For a key that is on or off. */
  pressed?: boolean;
}

const USUAL: Record<string, [label: keyof typeof strings, icon: string] | undefined> = {
  erase: ['keyErase', 'M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5-5 5'],
  confirm: ['keyConfirm', 'M20 5v8H5m5-5-5 5 5 5'],
};

const styles = css`
  .keypad,
  .keypad > div {
    display: flex;
    justify-content: center;
    gap: 1.2cqw;
    min-height: 0;
  }
  .keypad {
    flex-direction: column;
  }
  .keypad > div,
  .keypad button {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border-radius: min(var(--small-radius), 2.4cqw);
    font-size: inherit;
  }
  .keypad button {
    gap: 0;
  }
  /* It is no text of the key's, whose label says it in words. */
  .keypad small::after {
    content: attr(data-note);
    position: absolute;
    inset: 3% 8% auto auto;
    font-size: max(9px, 0.42em);
    font-weight: 400;
  }
  .keypad svg {
    width: 1.1em;
    height: 1.1em;
  }
  .keypad [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
  }
`;

/** To take the focus from the board and give it back would draw the game twice more. */
const keepFocus = (event: Event): void => event.preventDefault();

/**
 * Keys on the screen, which act as the keyboard's do. It gives the function that draws some rows of them.
 *
 * @csspart keypad - The keys on the screen.
 * @csspart key - Each of those keys. It also has its control's name, if it is no letter or digit.
 */
export function keypad<T extends GameTypes>(
  context: GameContext<T>,
): (rows: readonly Iterable<string | Key>[]) => unknown {
  context.addStyles(styles);
  function renderKey(given: string | Key): unknown {
    const { key, mark, note, pressed, ...own }: Key =
      typeof given === 'string' ? { key: given } : given;
    const [name, path = own.icon] = USUAL[key] ?? [];
    const control = [...key].length > 1 ? (key as Control) : '';
    const label = own.label ?? (name && context.text.with(strings)(name)) ?? nothing;
    // Whoever has a keyboard types, so these are no stops for Tab.
    return html`<button
      type="button"
      tabindex="-1"
      translate="no"
      part="key ${control} ${mark}"
      aria-label=${label}
      title=${control ? label : nothing}
      aria-pressed=${pressed ?? nothing}
      @click=${() => (control ? context.press(control) : typeInto(context, key))}
    >
      ${path ? icon(own.icon ?? path) : key}<small data-note=${note ?? ''}></small>
    </button>`;
  }
  return (rows) =>
    html`<div class="keypad" part="keypad" @mousedown=${keepFocus}>
      ${rows.map((row) => html`<div>${[...row].map(renderKey)}</div>`)}
    </div>`;
}
