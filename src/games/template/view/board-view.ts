import { css, html, render } from 'lit';
import { SIDES, type CountUpMove, type CountUpState } from '../rules.js';

/** The keys reach the game through its board, so the dice stay out of the Tab order. */
export function drawBoard(
  surface: HTMLElement,
  { dice }: CountUpState,
  take: (side: CountUpMove) => void,
): void {
  render(
    SIDES.map(
      (side) =>
        html`<button type="button" part="die" tabindex="-1" @click=${() => take(side)}>
          ${dice[side]}
        </button>`,
    ),
    surface,
  );
}

/** The board is a container, so `cqw` is a hundredth of its width. */
export const boardStyles = css`
  .board {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    background: var(--arcade-board, light-dark(#d5c6ae, #27333f));
  }
  [part='die'] {
    width: 36cqw;
    height: 36cqw;
    background: var(--paper);
    font-size: 18cqw;
  }
`;
