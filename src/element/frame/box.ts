import { css, html, type TemplateResult } from 'lit';

export interface Proportions {
  /** The usual board's width over its height, which gives the element its natural height. */
  shape?: number;
  /** The most height, in pixels, that the board has a use for. */
  tallest?: number;
}

/**
 * Gives an element its natural height, by the same sums as arcade.css, and lays `content` over
 * whatever box results, so a host's own height works as well. In a low window it shrinks to fit,
 * unless the window is narrow too, as when zoomed in: there scrolling is better than a tiny board.
 * `display` is the element's own.
 */
export function renderBox(
  display: string,
  { shape = 1, tallest = 900 }: Proportions,
  content: unknown,
  className = '',
): TemplateResult {
  // Styles are set as a property: a strict CSP forbids the attribute.
  return html`<div class="frame" data-host=${display}>
    <div class="limit">
      <div
        class="space ${className}"
        .style=${`aspect-ratio:${shape};--tallest:${tallest}px`}
      ></div>
    </div>
    ${content}
  </div>`;
}

export const boxStyles = css`
  /* A page's reset can make the element inline, which leaves it no box to lay anything over. */
  .frame {
    display: contents;
    padding: inherit;
  }
  [data-host='inline'],
  [data-host='contents'] {
    display: block;
    contain: layout;
  }
  .limit {
    overflow: hidden;
    max-height: 100%;
  }
  /* It asks for 480 px and can do with none. A width would keep a flex item round it from shrinking. */
  .limit::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 480px);
  }
  .space {
    width: 100%;
    max-height: clamp(max(230px, 640px - 100vw), 94svh - 100px, var(--tallest));
    padding-top: clamp(74px, (520px - 100%) * 999, 124px);
    visibility: hidden;
  }
  .space.bare {
    padding-top: 20px;
  }
  .fallback,
  .root {
    position: absolute;
    inset: 0;
    display: flex;
    padding: inherit;
  }
  .fallback {
    display: block;
  }
`;
