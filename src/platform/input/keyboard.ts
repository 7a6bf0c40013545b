import { listening, type Control, type InputSource, type Typing } from './source.js';

export type KeyControl = Control | 'pause' | Typing;

/** What a key means. Its `text` is empty where a dead key or an input method has yet to make one. */
export interface KeyPress {
  control: KeyControl;
  text?: string;
}

/** Arrows go by `key`, which includes the number pad; WASD by `code`, their position; P by either. */
const CONTROLS: Record<string, KeyControl | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Enter: 'confirm',
  Space: 'special',
  p: 'pause',
  KeyP: 'pause',
  Pause: 'pause',
  Backspace: 'erase',
  Delete: 'erase',
};

/** A letter goes by what it types. So does a digit, or by its key, as on a French layout with no Shift. */
function readKey(event: KeyboardEvent, takesLetters: boolean): KeyPress | undefined {
  const { key = '', code = '', shiftKey } = event;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph'))
    return undefined;
  // Safari marks the key that ends a composition by its old code alone.
  const isComposing = event.isComposing || event.keyCode === 229 || key === 'Dead';
  if (takesLetters && isComposing) return { control: 'letters', text: '' };
  if (takesLetters && /^\p{L}?\p{M}*$/u.test(key)) return { control: 'letters', text: key };
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)/.exec(code)?.[1];
  if (digit) return { control: 'digits', text: digit };
  const control = CONTROLS[key] ?? (takesLetters && /^Key/.test(code) ? undefined : CONTROLS[code]);
  return shiftKey ? undefined : control && { control };
}

export interface KeyRules {
  takesLetters: boolean;
  /** Whether this control is the game's to take when it is typed at `target`. */
  takes(control: KeyControl, target: Element, event: KeyboardEvent): boolean;
  release(control: KeyControl): void;
}

/** Sends one control a press, and keeps the keys that it takes from the page. */
export function keyboard(host: HTMLElement, rules: KeyRules): InputSource<KeyPress> {
  return {
    connect: (send) =>
      listening((signal) => {
        const held = new Map<string, KeyControl>();
        const onKeyDown = (event: KeyboardEvent): void => {
          const press = readKey(event, rules.takesLetters);
          if (!press || event.defaultPrevented) return;
          const { control, text } = press;
          if (!rules.takes(control, event.composedPath()[0] as Element, event)) return;
          event.stopImmediatePropagation();
          // The game's text field will have what comes of it.
          if (text === '') return;
          event.preventDefault();
          held.set(event.code, control);
          if (!event.repeat || control === 'erase') send(press);
        };
        const onKeyUp = (event: KeyboardEvent): void => {
          const control = held.get(event.code);
          if (!control) return;
          held.delete(event.code);
          event.stopImmediatePropagation();
          rules.release(control);
        };
        // A key that is let go in another window is never heard of again.
        const releaseAll = (): void => {
          for (const control of held.values()) rules.release(control);
          held.clear();
        };
        host.ownerDocument.defaultView?.addEventListener('blur', releaseAll, { signal });
        // The window hears keys before the page's shortcuts do, but not inside a closed shadow root.
        for (const target of [host.ownerDocument.defaultView, host] as (HTMLElement | null)[]) {
          target?.addEventListener('keydown', onKeyDown, { capture: true, signal });
          target?.addEventListener('keyup', onKeyUp, { capture: true, signal });
        }
      }),
  };
}

/** Whether a key typed here has no use of its own: not a field, link, button, widget or dialog. */
export function isOutsideControls(target: Element): boolean {
  const { tabIndex, isContentEditable, localName } = target as HTMLElement;
  return (
    tabIndex < 0 &&
    !isContentEditable &&
    !localName.includes('-') &&
    !target.closest('input, textarea, select, button, a, dialog, [role]:not([role=main])')
  );
}
