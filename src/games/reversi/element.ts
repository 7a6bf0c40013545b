import type { TemplateResult } from 'lit';
import { DIRECTIONS } from '../../core/direction.js';
import { flag } from '../../core/option.js';

import type { Control } from '../../platform/input/source.js';
import { AdvisedElement } from '../../shell/advised-element.js';
import type { Mover } from '../../shell/events.js';

import { attributesFor } from '../../shell/settings.js';
import { squareName, squareNumber, type Colour } from './board.js';
import { schema, type ReversiOptions } from './options.js';
import { definition, type ReversiState, type Types } from './rules.js';
import { boardStyles, drawBoard } from './view/board-view.js';
import { describeSquare, describeTurn, renderTable } from './view/describe.js';

import { locales, strings, type ReversiKey } from './view/strings.js';
import { formatTranscript } from './transcript.js';

/** The attributes that are no rule options. */
export const ownSchema = { review: flag };

/**
 * Reversi on 6x6, 8x8 or 10x10, against the computer or for two players at one board.
 *
 * @tag game-reversi
 *
 * @csspart disc - Every disc. Each also has `black` or `white`.
 * @csspart square - Every square. One may also have `legal`, `last`, `cursor` or `hinted`.
 * @csspart side - A side's name and count. Each also has `black` or `white`.
 * @csspart review - The button that opens the review.
 * @csspart copy - The button that copies the transcript.
 * @csspart graph - The review's graph.
 * @csspart mistake - The mark of a costly move in the graph.
 * @csspart next-mistake - The review's button that goes to the next costly move.
 */
export class GameReversi extends AdvisedElement<Types, ReversiKey> {
  /** @internal */
  static override styles = [AdvisedElement.styles, boardStyles];

  /** @internal */
  static override properties = attributesFor({ ...schema, ...ownSchema });

  /** @internal */
  static override shape = 100 / 112;

  /** The board's side: 6, 8 or 10. Under `free` rules it is 10 if not set. */
  size?: number | `${number}`;

  /** Under `free` the board starts empty, and a disc may go on any empty square. */
  rules?: 'standard' | 'free';

  /** The computer, or a second player at the same board. */
  opponent?: 'ai' | 'human';

  /** The player's colour, whose discs are the score. The side that moves next if not set. */
  player?: 'black' | 'white';

  /** The computer's strength, from 1 to 6. */
  level?: number | `${number}`;

  /** A board string and the side to move, to start from. Such a game is never ranked. */
  position?: string;

  /** A transcript such as `f5d6c3`, played after `position` and not undoable. Such a game is never ranked. */
  moves?: string;

  /** Opens `moves` as a review, for a game shown in an article. */
  review: boolean = false;

  /** The square that the keys are on, once they have been used. */
  #cursor: string | undefined;
  #hinted: string | undefined;
  #isReviewWanted = false;
  /** The session for which `review` has been opened, so that a reader can close it. */
  #reviewed: object | undefined;
  #opening: Promise<unknown> | undefined;

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: [...DIRECTIONS, 'confirm', 'special'],
      loadHeadless: () => import('./headless.js'),
      loadSaveReader: () => import('./save-reader.js'),
      loadFeedback: () => import('./view/feedback.js'),
    });
    this.surface.addEventListener('click', ({ target }) => {
      this.#cursor = undefined;
      this.#place((target as Element).closest<HTMLElement>('[data-square]')?.dataset.square ?? '');
      this.requestUpdate();
    });
  }

  /** The game so far, in the compact form that other programs and `moves` read. */
  get transcript(): string {
    const replay = this.replay();
    return replay ? formatTranscript(replay.options, replay.moves) : '';
  }

  /** @internal */
  get isComputersTurn(): boolean {
    const { state, options } = this.game ?? {};
    return options?.opponent === 'ai' && state?.turn !== options.player;
  }

  /** @internal */
  get awaitsComputer(): boolean {
    return this.isInPlay && this.isComputersTurn && !this.#opening;
  }

  /** @internal */
  override playAs(by: Mover, move: string): boolean {
    return this.isComputersTurn === (by === 'ai') && super.playAs(by, move);
  }

  /** @internal */
  openReview(): void {
    this.#opening = this.load(import('./view/review.js'))
      .then(({ review }) => review(this))
      .catch(() => {})
      .finally(() => (this.#opening = undefined));
  }

  /** @internal */
  mark(square: string | undefined): void {
    this.#hinted = square;
    this.#cursor &&= square;
    this.requestUpdate();
  }

  /** @internal */
  press(control: Control): boolean {
    const {
      state,
      options: { size },
    } = this.game!;
    const at = this.#cursor;
    if (at && (control === 'confirm' || control === 'special')) return this.#place(at);
    const square = squareNumber(at ?? this.#hinted ?? this.legalMoves()[0], size);
    const step = (from: number, back: Control, on: Control): number =>
      at
        ? Math.max(0, Math.min(from - Number(control === back) + Number(control === on), size - 1))
        : from;
    this.#cursor = squareName(
      step(Math.floor(square / size), 'up', 'down') * size + step(square % size, 'left', 'right'),
      size,
    );
    this.announce(describeSquare(this.text, state, this.#cursor, this.#legal));
    this.requestUpdate();
    return true;
  }

  protected loadHint(): Promise<typeof import('./view/hint.js')> {
    return import('./view/hint.js');
  }

  protected override configure(options: ReversiOptions): ReversiOptions {
    this.#isReviewWanted = this.reader.read(ownSchema).review;
    return options;
  }

  protected draw(): void {
    this.#hinted = undefined;
  }

  protected override updated(): void {
    super.updated();
    const game = this.shownGame;
    if (!game) return;
    const { opponent, player, level } = game.options;
    const nameOf = (colour: Colour): string =>
      opponent === 'human' || this.watcher
        ? this.text(colour)
        : this.text(colour === player ? 'you' : 'computer', { level });
    drawBoard(this.surface, {
      state: game.state,
      legal: this.#legal,
      cursor: this.watcher ? undefined : this.#cursor,
      hinted: this.watcher ? this.watcher.marked : this.#hinted,
      nameOf,
    });

    const reviewed = this.#isReviewWanted ? this.shownSession : undefined;
    if (reviewed !== this.#reviewed) {
      this.#reviewed = reviewed;
      if (reviewed) this.openReview();
      else this.stopWatching();
    }
    if (!this.awaitsComputer) return;
    this.startHelper(() => import('./view/opponent.js'));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return this.#opening ? this.#opening.then(() => super.getUpdateComplete()) : isComplete;
  }

  protected renderOutline(state: ReversiState): TemplateResult {
    return renderTable(this.text, state, this.#legal, (square) => this.#place(square));
  }

  protected caption(state: ReversiState, options: ReversiOptions): string {
    return describeTurn(this.text, state, options, this.outcome !== null);
  }

  get #legal(): string[] {
    return this.isInPlay && !this.isComputersTurn ? this.legalMoves() : [];
  }

  #place(square: string): boolean {
    return this.isInPlay && this.playAs('player', square);
  }
}
