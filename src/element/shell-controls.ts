// What a feature may ask the element round its board to do.
import type { Replay } from '../core/game.js';
import { rootOf, type Board } from './shell.js';

export const tools = (board: Board): HTMLElement[] => [
  ...rootOf(board).querySelectorAll<HTMLElement>('.tool'),
];

/** The open dialog's buttons, and then those that the host has slotted into it. */
export function dialogButtons(board: Board): HTMLElement[] {
  const root = rootOf(board);
  const slots = [...root.querySelectorAll<HTMLSlotElement>('.dialog slot')];
  const slotted = slots.flatMap((slot) => slot.assignedElements() as HTMLElement[]);
  const isButton = (element: HTMLElement): unknown =>
    element.tabIndex >= 0 || element.shadowRoot?.delegatesFocus;
  return [
    ...root.querySelectorAll<HTMLElement>('.dialog button:enabled:not(.peek)'),
    ...slotted.filter(isButton),
  ];
}

/** For a dialog that dims all the rest, which then takes no clicks and so should take no focus. */
export function setRestInert(board: Board, isInert: boolean): void {
  for (const rest of rootOf(board).querySelectorAll<HTMLElement>('.toolbar, .stage, .caption'))
    rest.inert = isInert;
}

export function watchReplay(board: Board, replay: Replay): Promise<void> {
  return (rootOf(board).host as Element & { watch(replay: Replay): Promise<void> }).watch(replay);
}

/** Gives the host the chance to ask for something first. `false` if it has taken it. */
export function mayStart(board: Board, game: string): boolean {
  const init = { bubbles: true, composed: true, cancelable: true, detail: { game } };
  return rootOf(board).host.dispatchEvent(new CustomEvent('game-before-start', init));
}
