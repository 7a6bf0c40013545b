import { css, html, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../../core/direction.js';
import type { Change } from '../../../shell/session/session.js';
import { attributesFor } from '../../../shell/settings.js';
import { digitsOf } from '../board.js';
import { boardStyles } from '../view/board-view.js';
import { SlidingElement } from '../view/sliding-element.js';
import { renderTable } from '../view/table.js';
import { definition, schema, type RaceOptions, type RaceState, type Types } from './rules.js';
import { Lane, laneStyles } from './view/lane.js';
import { describeStanding } from './view/standing.js';
import { locales, strings, type RaceKey } from './view/strings.js';

/**
 * A race at 2048 against the computer, on two boards with the same seed. The first to the target
 * wins, and a side that gets stuck loses.
 *
 * @tag race-2048
 *
 * @csspart progress - A side's bar. Each also has `player` or `rival`.
 */
export class Race2048 extends SlidingElement<Types, RaceKey> {
  /** @internal */
  static override shape = 1 / 1.32;

  /**
   * Where there is width for it, the boards lie side by side and need no more height than this.
   * @internal
   */
  static tallest = 470;

  /** @internal */
  static override styles = [
    SlidingElement.styles,
    boardStyles,
    laneStyles,
    css`
      .space {
        max-height: clamp(max(230px, 640px - 100vw), 94svh - 100px, ${this.tallest}px);
      }
    `,
  ];

  /** @internal */
  static override properties = attributesFor(schema);

  /** The boards' side, or columns x rows such as `5x4`. Sides run from 3 to 12. */
  size?: number | `${number}` | `${number}x${number}`;

  /** The tile that wins: a power of two. */
  target?: number | `${number}`;

  /** The rival's pace and depth, from 1 to 5. */
  level?: number | `${number}`;

  readonly #player = new Lane(this.surface, 'player');
  readonly #rival = new Lane(this.surface, 'rival');

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: DIRECTIONS,
      loadSaveReader: () => import('./save-reader.js'),
      loadFeedback: () => import('./view/feedback.js'),
    });
  }

  protected loadHint(): Promise<typeof import('./view/hint.js')> {
    return import('./view/hint.js');
  }

  protected draw({ player, rival }: RaceState, { cause, before, move }: Change<Types>): void {
    const { target } = this.shownGame!.options;
    const made = cause === 'move' ? move : undefined;
    this.#player.draw(player, target, before?.player, typeof made === 'string' ? made : undefined);
    this.#rival.draw(
      rival,
      target,
      before?.rival,
      typeof made === 'object' ? made.rival : undefined,
    );
    const { board } = player;
    this.surface
      .closest<HTMLElement>('.card')!
      .style.setProperty('--cells', String(board[0].length / board.length));
  }

  protected override updated(): void {
    super.updated();
    const game = this.shownGame;
    if (!game) return;
    this.#player.setName(this.text('you'));
    this.#rival.setName(this.text('rival', { level: game.options.level }));
    if (game.progress.played === 0 || !this.isInPlay) return;
    this.startHelper(() => import('./view/rival.js'));
  }

  protected renderOutline({ player, rival }: RaceState): TemplateResult {
    return html`${renderTable(this.text, player.board)}
      <p>${describeStanding(this.text, rival)}</p>`;
  }

  protected caption(_: RaceState, { target }: RaceOptions): string {
    return this.text('race', { value: digitsOf(target) });
  }
}
