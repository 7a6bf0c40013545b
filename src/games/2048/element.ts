import type { TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../core/direction.js';
import { flag, plainWord, type Option } from '../../core/option.js';
import { swipe } from '../../platform/input/swipe.js';
import { AdvisedElement } from '../../shell/advised-element.js';
import type { Change } from '../../shell/session/session.js';
import { attributesFor } from '../../shell/settings.js';
import { BoardView, boardStyles } from './view/board-view.js';
import { digitsOf } from './board.js';
import { describeMove, formatBoard, renderTable } from './view/describe.js';
import { schema, type Options2048 } from './options.js';
import { definition, type State2048, type Types } from './rules.js';
import { locales, strings, type Key2048 } from './view/strings.js';
import { tilesOf, traceMove } from './view/trace.js';

const speed: Option<number> = {
  default: 4,
  allowed: 'a number of moves a second, or max',
  parse: (input) =>
    plainWord(input) === 'max' ? Infinity : Math.max(0, Number(plainWord(input))) || undefined,
};

const autoplaySchema = { autoplay: flag, speed };

/**
 * 2048: slide the tiles, and join equal ones until you reach the target.
 *
 * @tag game-2048
 *
 * @csspart tile - Every tile. Each also has `tile-<value>`, such as `tile-128`.
 * @csspart hinted - The mark of a hint.
 * @csspart obstacle - A cell with a rock in it.
 *
 * @cssprop --arcade-tile-<value> - One value's colour, such as `--arcade-tile-128`. Its digits turn black or white to suit.
 */
export class Game2048 extends AdvisedElement<Types, Key2048> {
  /** @internal */
  static override styles = [AdvisedElement.styles, boardStyles];

  /** @internal */
  static override properties = attributesFor({ ...schema, ...autoplaySchema });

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

  /** Plays by itself, on a board that is never saved or ranked. A player's move takes that board over. */
  autoplay: boolean = false;

  /** Moves a second under `autoplay`, or `max`. It is 4 if not set. */
  speed?: number | `${number}` | 'max';

  /** @internal */
  movesASecond = speed.default;

  /** The player has taken over from autoplay, and stays on its board until a new game. */
  #isTakenOver = false;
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
    swipe(this.surface, () => this.isInPlay).connect((direction) => this.press(direction));
  }

  /** Starts a new run without asking. After a takeover from autoplay, it returns to the player's own game. */
  override newGame(): void {
    if (!this.#isTakenOver) return super.newGame();
    this.#isTakenOver = false;
    this.resume();
    this.reconfigure();
  }

  /** @internal */
  press(direction: Direction): boolean {
    if (this.isDemonstrating) {
      this.#isTakenOver = true;
      this.removeAttribute('autoplay');
      this.autoplay = false;
    }
    if (this.playAs('player', direction)) return true;
    void this.loadFeedback().then((feedback) =>
      feedback?.refuse(this.text('blocked'), '.tile', direction),
    );
    return false;
  }

  protected loadHint(): Promise<typeof import('./view/hint.js')> {
    return import('./view/hint.js');
  }

  protected override configure(options: Options2048): Options2048 {
    const { autoplay, speed } = this.reader.read(autoplaySchema);
    this.isDemonstrating = autoplay;
    this.movesASecond = speed;
    this.#isTakenOver &&= !autoplay;
    this.isScratch = autoplay || this.#isTakenOver;
    if (autoplay) {
      this.startHelper(() => import('./view/autoplay.js'));
    }
    return options;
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
    if (this.isDemonstrating) return this.text('autoplaying');
    const goal = won ? 2 * Math.max(...board.flat()) : target;
    return this.text('goal', { value: digitsOf(goal) });
  }

  protected format({ board }: State2048): string {
    return formatBoard(board);
  }
}
