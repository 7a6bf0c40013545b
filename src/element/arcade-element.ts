import { LitElement, type CSSResult, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Plural } from '../languages/table.js';
import { attributesFor, loadingOption } from './settings.js';
import { adoptStyles } from './styles/adopt-styles.js';
import { themeOption } from './styles/tokens.js';

/**
 * What games and widgets all have: texts and a theme.
 *
 * @cssprop --arcade-accent - The main button, focus rings and highlights.
 * @cssprop --arcade-background - The card behind everything, and dialogs.
 * @cssprop --arcade-text - Text and icons outside the board.
 * @cssprop --arcade-radius - The board's corner radius, from which the others follow.
 * @cssprop --arcade-font - The font family. Without it, all but the board takes the page's.
 */
export abstract class ArcadeElement extends LitElement {
  static override properties: PropertyDeclarations = {
    strings: { attribute: false },
    ...attributesFor({ theme: themeOption, loading: loadingOption }),
  };

  /** With `auto`, the colours follow the device's light or dark setting. */
  theme: 'auto' | 'light' | 'dark' = 'auto';

  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading: 'eager' | 'lazy' = 'eager';

  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings: Partial<Record<string, string | Plural>> = {};

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(
      this.shadowRoot!,
      ...((this.constructor as typeof LitElement).elementStyles as CSSResult[]),
    );
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  protected override update(changed: PropertyValues): void {
    // Chrome's page translator puts <font> in place of a text node, which Lit could then not update.
    for (const font of this.renderRoot.querySelectorAll('font')) font.replaceWith(font.textContent);
    super.update(changed);
  }
}
