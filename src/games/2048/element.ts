import type { TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../core/direction.js';
import { flag, plainWord, type Option } from '../../core/option.js';

import type { Change } from '../../shell/session/session.js';
import { attributesFor } from '../../shell/settings.js';
import { digitsOf } from './board.js';
import { schema, type Options2048 } from './options.js';
import { definition, type State2048, type Types } from './rules.js';
import { BoardView, boardStyles } from './view/board-view.js';
import { SlidingElement } from './view/sliding-element.js';
import { locales, strings, type Key2048 } from './view/strings.js';
import { renderTable } from './view/table.js';
import { tilesOf, traceMove } from './view/trace.js';

const speed: Option<number> = {
  default: 4,
  allowed: 'a number of moves a second, or max',
  parse: (input) =>
    plainWord(input) === 'max' ? Infinity : Math.max(0, Number(plainWord(input))) || undefined,
};

/** The attributes that are no rule options. */
export const ownSchema = { autoplay: flag, speed };

/**
 * 2048: slide the tiles, and join equal ones until you reach the target.
 *
 * @tag game-2048
 *
 * @csspart obstacle - A cell with a rock in it.
 */
export class Game2048 extends SlidingElement<Types, Key2048> {
  /** @internal */
  static override styles = [SlidingElement.styles, boardStyles];

  /** @internal */
  static override properties = attributesFor({ ...schema, ...ownSchema });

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

  /** Moves a second under `autoplay`, or `max`. */
  speed?: number | `${number}` | 'max';

  /** @internal */
  movesASecond = speed.default;

  /** The settings under which the player took over from autoplay. That board stays while they do. */
  #takenOverUnder: string | undefined;
  #settingsName = '';
  readonly #view = new BoardView(this.surface);

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: DIRECTIONS,
      loadHeadless: () => import('./headless.js'),
      loadSaveReader: () => import('./save-reader.js'),
      loadFeedback: () => import('./view/feedback.js'),
    });
  }

  /** Starts a new run without asking. After a takeover from autoplay, it returns to the player's own game. */
  override newGame(): void {
    if (this.#takenOverUnder) this.leaveScratch();
    else super.newGame();
  }

  /** @internal */
  override press(direction: Direction): boolean {
    if (this.isDemonstrating) {
      this.leaveScratch();
      this.#takenOverUnder = this.#settingsName;
    }
    return super.press(direction);
  }

  /** @internal */
  override leaveScratch(): void {
    this.#takenOverUnder = undefined;
    this.removeAttribute('autoplay');
    this.autoplay = false;
    this.reconfigure();
    this.resume();
  }

  protected loadHint(): Promise<typeof import('./view/hint.js')> {
    return import('./view/hint.js');
  }

  protected override configure(options: Options2048, saveKey: string | undefined): Options2048 {
    const { autoplay, speed } = this.reader.read(ownSchema);
    this.isDemonstrating = autoplay;
    this.movesASecond = speed;
    this.#settingsName = JSON.stringify([options, saveKey]);
    if (autoplay || this.#takenOverUnder !== this.#settingsName) this.#takenOverUnder = undefined;
    this.isScratch = autoplay || Boolean(this.#takenOverUnder);
    if (autoplay) this.startHelper(() => import('./view/autoplay.js'));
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

  protected caption({ board, won }: State2048, { target }: Options2048): string {
    if (this.isDemonstrating) return this.text('autoplaying');
    const goal = won ? 2 * Math.max(...board.flat()) : target;
    return this.text('goal', { value: digitsOf(goal) });
  }
}
