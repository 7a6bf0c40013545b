import { html, type TemplateResult } from 'lit';
import { GameElement } from '../../shell/game-element.js';
import { attributesFor } from '../../shell/settings.js';
import { definition, schema, SIDES } from './rules.js';
import type { CountUpMove, CountUpOptions, CountUpState, Types } from './rules.js';
import { boardStyles, drawBoard } from './view/board-view.js';
import { locales, strings, type CountUpKey } from './view/strings.js';

/**
 * Take one of two dice at a time, and make the target exactly.
 *
 * @tag count-up
 *
 * @csspart die - Each die.
 */
export class CountUp extends GameElement<Types, CountUpKey> {
  /** @internal */
  static override styles = [GameElement.styles, boardStyles];

  /** @internal */
  static override properties = attributesFor(schema);

  /** The sum that wins, from 10 to 1000. */
  target?: number | `${number}`;

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: SIDES,
      loadSaveReader: () => import('./save-reader.js'),
      loadFeedback: () => import('./view/feedback.js'),
    });
  }

  /** @internal */
  press(side: CountUpMove): boolean {
    return this.isInPlay && this.playAs('player', side);
  }

  protected draw(state: CountUpState): void {
    drawBoard(this.surface, state, (side) => this.press(side));
  }

  protected renderOutline({ dice }: CountUpState): TemplateResult {
    return html`<p>${this.text('dice', dice)}</p>`;
  }

  protected caption(_: CountUpState, { target }: CountUpOptions): string {
    return this.text('goal', { value: target });
  }
}
