import { css } from 'lit';
import type { Direction } from '../../../core/direction.js';
import type { GameTypes } from '../../../core/rules.js';
import type { GameElement } from '../../../shell/game-element.js';
import { adoptStyles } from '../../../shell/view/adopt-styles.js';

const arrowStyles = css`
  .arrow {
    position: absolute;
    inset: 0;
    display: grid;
    justify-content: end;
    align-items: center;
    border-radius: var(--radius);
    background: linear-gradient(
      90deg,
      #0000 55%,
      color-mix(in srgb, var(--accent) 38%, transparent)
    );
    pointer-events: none;
    animation: appear 0.2s;
  }
  .arrow::before {
    content: '';
    width: 20cqmin;
    height: 20cqmin;
    margin: 2cqmin;
    background: var(--accent);
    clip-path: polygon(8% 36%, 48% 36%, 48% 10%, 96% 50%, 48% 90%, 48% 64%, 8% 64%);
    forced-color-adjust: none;
    animation: point 0.45s 3 ease-out;
  }
  .arrow.left {
    scale: -1 1;
  }
  .arrow.up,
  .arrow.down {
    justify-content: center;
    align-items: end;
    background: linear-gradient(#0000 55%, color-mix(in srgb, var(--accent) 38%, transparent));
  }
  .arrow.up {
    scale: 1 -1;
  }
  .arrow.up::before,
  .arrow.down::before {
    rotate: 90deg;
  }
  @keyframes point {
    from {
      transform: translateX(-50%);
    }
  }
`;

/** Points the way on an element's first board until that is drawn again, and gives the words for it. */
export function showArrow<T extends GameTypes>(
  host: GameElement<T, Direction>,
  direction: Direction | null,
): string {
  if (!direction) return host.text('noHint');
  const grid = host.renderRoot.querySelector('.grid')!;
  adoptStyles(host.shadowRoot!, arrowStyles);
  grid.querySelector('.arrow')?.remove();
  const arrow = grid.appendChild(document.createElement('div'));
  arrow.className = `arrow ${direction}`;
  arrow.part.add('hinted');
  return `${host.text('hint')}: ${host.text(direction)}`;
}
