import { css } from 'lit';

/** Floats the points just gained up beside the score. */
export function showGain(root: ParentNode, label: string): void {
  const chips = root.querySelector('.chips');
  if (!chips) return;
  chips.querySelector('.gain')?.remove();
  const gain = chips.appendChild(document.createElement('span'));
  gain.className = 'gain';
  gain.ariaHidden = 'true';
  gain.dataset.points = label;
  gain.animate(
    { opacity: [1, 1, 0], translate: ['0 0', '0 -20px'] },
    { duration: 650, easing: 'ease-out' },
  );
}

export const gainStyles = css`
  .gain {
    position: absolute;
    top: 14px;
    right: calc(100% + 6px);
    color: var(--accent);
    font-weight: 800;
    opacity: 0;
    pointer-events: none;
  }
  .gain::after {
    content: attr(data-points);
  }
`;
