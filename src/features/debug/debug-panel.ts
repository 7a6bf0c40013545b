import { css, html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';

/** Beside the board, or under it where the box is too narrow for both. */
const styles = css`
  .root:has(.debug) {
    flex-wrap: wrap;
  }
  .box:has(+ .debug) {
    flex-basis: 280px;
    min-height: 50%;
  }
  .debug {
    flex: 1 140px;
    overflow: auto;
    margin: 0;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--paper);
    contain: size;
    font-size: 12px;
  }
`;

export function panel<T extends GameTypes>(
  context: GameContext<T>,
  isShown: () => boolean,
): Feature<T> {
  context.addStyles(styles);
  return {
    aside({ view, game: { state } }) {
      if (!isShown()) return undefined;
      return html`<pre class="debug">
${view.format?.(state) ?? JSON.stringify(state, null, 1)}</pre>`;
    },
    drifted: () => isShown() && context.update(),
  };
}
