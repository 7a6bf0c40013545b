import { Game2048 } from 'arcade-elements/classes';

customElements.define('lobby-puzzle', class extends Game2048 {});

declare global {
  interface HTMLElementTagNameMap {
    'lobby-puzzle': Game2048;
  }
}
