// Small drawings that several games' guides share.
import { svg, type SVGTemplateResult } from 'lit';

/** A line with an arrowhead, from a point, at an angle in degrees. */
export function arrow(
  x: number,
  y: number,
  length: number,
  colour: string,
  angle = 0,
): SVGTemplateResult {
  return svg`<path d="M0 0h${length}m-4-4 4 4-4 4" transform="translate(${x} ${y}) rotate(${angle})"
    fill="none" stroke=${colour} stroke-width="2.5" />`;
}

export function backdrop(colour: string): SVGTemplateResult {
  return svg`<path d="M0 0h120v72H0z" fill=${colour} />`;
}

/** Rising bars, of which `level` are filled. */
export function bars(level: number, levels: number): SVGTemplateResult[] {
  const pitch = 36 / levels;
  return Array.from({ length: levels }, (_, index) => {
    const height = 8 + (24 * index) / (levels - 1);
    return svg`<rect x=${3 + index * pitch} y=${36 - height} width=${pitch - 1.6} height=${height} rx="1.5"
      .style=${index < level ? 'fill:var(--accent)' : 'fill:currentColor;opacity:.18'} />`;
  });
}
