import { css } from 'lit';

/** Floats the points just gained up from the score. */
export function showGain(chip: Element | null, label: string): void {
  if (!chip) return;
  chip.querySelector('.gain')?.remove();
  const gain = chip.appendChild(document.createElement('i'));
  gain.className = 'gain';
  gain.ariaHidden = 'true';
  gain.dataset.points = label;
  gain.animate(
    { opacity: [1, 1, 0], translate: ['-50% 0', '-50% -12px'] },
    { duration: 650, easing: 'ease-out' },
  );
}

export const gainStyles = css`
  .chip {
    position: relative;
  }
  .gain {
    position: absolute;
    top: 1px;
    left: 50%;
    padding: 0 7px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
    font-size: 13px;
    font-style: normal;
    font-weight: 800;
    opacity: 0;
    pointer-events: none;
  }
  .gain::after {
    content: attr(data-points);
  }
`;
