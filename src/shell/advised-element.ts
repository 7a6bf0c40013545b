import type { GameTypes } from '../core/rules.js';
import { GameElement } from './game-element.js';
import { HINT_ICON } from './view/icons.js';
import type { Tool } from './view/toolbar.js';

/**
 * A game that can give hints.
 *
 * @csspart hint - The hint button.
 *
 * @cssstate thinking - A search is under way, for a hint or for the computer's move.
 */
export abstract class AdvisedElement<T extends GameTypes, Key extends string> extends GameElement<
  T,
  Key
> {
  /** Fetches the game's own way to find and show a hint. */
  protected abstract loadHint(): Promise<{ hint(host: never): Promise<T['move'] | null> }>;

  /** Finds a good move and shows it on the board, or gives `null`. The run then counts as assisted. */
  hint(): Promise<T['move'] | null> {
    return this.load(this.loadHint()).then(
      ({ hint }) => hint(this as never),
      () => null,
    );
  }

  protected override tools(): Tool[] {
    const action = (): void => void this.hint();
    return [
      { part: 'hint', label: this.text('hint'), icon: HINT_ICON, disabled: !this.isInPlay, action },
    ];
  }
}
