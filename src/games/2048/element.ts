import type { TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../core/direction.js';
import { swipe } from '../../platform/input/swipe.js';
import { GameElement } from '../../shell/game-element.js';
import type { Change } from '../../shell/session/session.js';
import { attributesFor } from '../../shell/settings.js';
import { BoardView, boardStyles } from './view/board-view.js';
import { digitsOf } from './board.js';
import { describeMove, formatBoard, renderTable } from './view/describe.js';
import { schema, type Options2048 } from './options.js';
import { definition, type State2048, type Types } from './rules.js';
import { locales, strings, type Key2048 } from './view/strings.js';
import { tilesOf, traceMove } from './view/trace.js';

/**
 * 2048: slide the tiles, and join equal ones until you reach the target.
 *
 * @tag game-2048
 *
 * @csspart tile - Every tile. Each also has `tile-<value>`, such as `tile-128`.
 * @csspart obstacle - A cell with a rock in it.
 *
 * @cssprop --arcade-tile-<value> - One value's colour, such as `--arcade-tile-128`. Its digits turn black or white to suit.
 */
export class Game2048 extends GameElement<Types, Key2048> {
  /** @internal */
  static override styles = [GameElement.styles, boardStyles];

  /** @internal */
  static override properties = attributesFor(schema);

  /** The board's side, or columns x rows such as `5x4`. Sides run from 3 to 12. */
  size?: number | `${number}` | `${number}x${number}`;

  /** The tile that wins: a power of two. */
  target?: number | `${number}`;

  /** The smallest tile that appears: a power of two. */
  startValue?: number | `${number}`;

  /** How many cells are blocked by rocks, up to half of them. */
  obstacles?: number | `${number}`;

  /** A preset that single attributes override: `easy` is 5x5, and `hard` has one obstacle and no undo. */
  difficulty?: 'normal' | 'easy' | 'hard';

  /** Ends the game at the target, with no offer to go on. */
  stopAtTarget: boolean = false;

  /** A position to start from, such as `2|2|X|4` with a row a line. It sets the size, and is never ranked. */
  board?: string | number[][];

  readonly #view = new BoardView(this.surface);

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: DIRECTIONS,
      loadHeadless: () => import('./headless.js'),
      loadSaveReader: () => import('./save-reader.js'),
    });
    // The board is the element's own, so its listeners go when the element does.
    swipe(this.surface).connect((direction) => this.isInPlay && this.press(direction));
  }

  /** @internal */
  press(direction: Direction): boolean {
    if (this.playAs('player', direction)) return true;
    this.#view.nudge(direction);
    this.announce(this.text('blocked'));
    return false;
  }

  protected draw({ board }: State2048, { cause, before, move, resumed }: Change<Types>): void {
    if (cause === 'move' || cause === 'redo') {
      this.#view.draw(board, traceMove(before!.board, move!, board));
    } else {
      this.#view.draw(board, cause === 'start' && !resumed ? tilesOf(board, () => []) : undefined);
    }
  }

  protected override ratio({ board }: State2048): number {
    return board[0].length / board.length;
  }

  protected renderOutline({ board }: State2048): TemplateResult {
    return renderTable(this.text, board);
  }

  /** @internal */
  describeMove({ board }: State2048, { before, move }: Change<Types>): string {
    return describeMove(this.text, move!, traceMove(before!.board, move!, board));
  }

  protected caption({ board, won }: State2048, { target }: Options2048): string {
    const goal = won ? 2 * Math.max(...board.flat()) : target;
    return this.text('goal', { value: digitsOf(goal) });
  }

  protected format({ board }: State2048): string {
    return formatBoard(board);
  }
}
