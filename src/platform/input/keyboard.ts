import { listening, type Control, type InputSource } from './source.js';

export type KeyControl = Control | 'pause';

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
};

export interface KeyRules {
  /** Whether this control is the game's to take when it is typed at `target`. */
  takes(control: KeyControl, target: Element, event: KeyboardEvent): boolean;
  release(control: KeyControl): void;
}

/** Sends one control a press, and keeps the keys that it takes from the page. */
export function keyboard(host: HTMLElement, rules: KeyRules): InputSource<KeyControl> {
  return {
    connect: (send) =>
      listening((signal) => {
        const held = new Map<string, KeyControl>();
        const onKeyDown = (event: KeyboardEvent): void => {
          const control = CONTROLS[event.key] ?? CONTROLS[event.code];
          const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
          if (!control || modified || event.defaultPrevented) return;
          if (!rules.takes(control, event.composedPath()[0] as Element, event)) return;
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
