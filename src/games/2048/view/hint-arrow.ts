import { css } from 'lit';
import { isDirection } from '../../../core/direction.js';
import type { GameTypes } from '../../../core/rules.js';
import type { GameContext } from '../../../element/context.js';

const arrowStyles = css`
  .arrow {
    position: absolute;
    inset: 0;
    display: grid;
    justify-content: end;
    align-items: center;
    border-radius: var(--radius);
    box-shadow: inset -1.5cqmin 0 var(--accent);
    pointer-events: none;
    animation: appear 0.2s;
  }
  .arrow::before,
  .arrow::after {
    content: '';
    grid-area: 1 / 1;
    width: 17cqmin;
    height: 17cqmin;
    forced-color-adjust: none;
    animation: point 0.45s 3 ease-out;
  }
  .arrow::before {
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 2px 8px #0005;
  }
  .arrow::after {
    background: var(--on-accent, light-dark(#fff, #08222a));
    clip-path: polygon(22% 42%, 50% 42%, 50% 24%, 80% 50%, 50% 76%, 50% 58%, 22% 58%);
  }
  .arrow.left {
    scale: -1 1;
  }
  .arrow.up,
  .arrow.down {
    justify-content: center;
    align-items: end;
    box-shadow: inset 0 -1.5cqmin var(--accent);
  }
  .arrow.up {
    scale: 1 -1;
  }
  .arrow:is(.up, .down)::before,
  .arrow:is(.up, .down)::after {
    rotate: 90deg;
  }
  @keyframes point {
    from {
      transform: translateX(-50%);
    }
  }
`;

/** Points the way on the first board until that is drawn again, and gives the words for it. */
export function showArrow<T extends GameTypes>(
  direction: unknown,
  { text, surface, addStyles }: GameContext<T>,
): string {
  if (!isDirection(direction)) return text('noHint');
  const grid = surface.querySelector('.grid')!;
  addStyles(arrowStyles);
  grid.querySelector('.arrow')?.remove();
  const arrow = grid.appendChild(document.createElement('div'));
  arrow.className = `arrow ${direction}`;
  arrow.part.add('hinted');
  return `${text('hint')}: ${text(direction)}`;
}
