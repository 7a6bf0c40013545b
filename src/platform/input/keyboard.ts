import { listening, type Control, type InputSource } from './source.js';

/** Arrows go by `key`, which includes the number pad; letters go by `code`, their position. */
const CONTROLS: Record<string, Control | undefined> = {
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
};

export interface KeyRules {
  /** Whether this control is the game's to take when it is typed at `target`. */
  takes(control: Control, target: Element): boolean;
  release(control: Control): void;
}

/** Sends one control a press, and keeps the keys that it takes from the page. */
export function keyboard(host: HTMLElement, rules: KeyRules): InputSource<Control> {
  return {
    connect: (send) =>
      listening((signal) => {
        const held = new Map<string, Control>();
        const onKeyDown = (event: KeyboardEvent): void => {
          const control = CONTROLS[event.key] ?? CONTROLS[event.code];
          const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
          if (!control || modified || event.defaultPrevented) return;
          if (!rules.takes(control, event.composedPath()[0] as Element)) return;
          event.preventDefault();
          event.stopImmediatePropagation();
          held.set(event.code, control);
          if (!event.repeat) send(control);
        };
        const onKeyUp = (event: KeyboardEvent): void => {
          const control = held.get(event.code);
          if (!control) return;
          held.delete(event.code);
          event.stopImmediatePropagation();
          rules.release(control);
        };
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
