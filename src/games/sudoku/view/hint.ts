// Fetched when a hint is first asked for.
import { css, html, type GameContext } from '../../../kit/element.js';
import { bitOf, CELLS, columnOf, DIGITS, digitsOf, rowOf } from '../grid.js';
import { lessonFor, type Lesson, type Point, type Reason } from '../lesson.js';
import type { SudokuMove, SudokuState, Types } from '../rules.js';
import { strings } from './hint-strings.js';
import type { SudokuView } from './view.js';

/** For each reason: its sentence, and its name, or its names for two and for three. Fish and wings go by these everywhere. */
const WORDS: Record<Reason, [keyof typeof strings, ...string[]]> = {
  wrong: ['wrong', 'wrongName'],
  nakedSingle: ['nakedSingle', 'nakedSingleName'],
  singleInBox: ['singleInBox', 'hiddenSingleName'],
  singleInRow: ['singleInRow', 'hiddenSingleName'],
  singleInColumn: ['singleInColumn', 'hiddenSingleName'],
  locked: ['confined', 'lockedName'],
  naked: ['usedUp', 'nakedPairName', 'nakedTripleName'],
  hidden: ['confined', 'hiddenPairName', 'hiddenTripleName'],
  fish: ['confined', 'X-Wing', 'Swordfish'],
  wing: ['oneOfThem', 'XY-Wing', 'XYZ-Wing'],
  trial: ['trial', 'trialName'],
};

const styles = css`
  .puzzle:has(.lesson) [part~='lit'] {
    --tint: 14%;
  }
  .grid > [part~='proof'] {
    background: light-dark(#ffe9a3, #57480f);
    outline: 2px dotted light-dark(#8a6500, #ffd76a);
    outline-offset: -2px;
  }
  .grid [part~='proof'] i {
    color: var(--ink);
    font-weight: 700;
  }
  .grid .struck,
  .grid [part~='proof'] .struck {
    color: var(--bad);
    font-weight: 700;
  }
  .struck::after {
    content: '';
    position: absolute;
    width: 4cqmin;
    margin-left: -2.8cqmin;
    border-top: 1px solid;
    rotate: -40deg;
  }
  .lesson {
    display: flex;
    align-items: center;
    gap: 2.5cqmin;
    padding: 0 2.5cqmin 0 3.5cqmin;
    border-radius: var(--small-radius);
    background: var(--wash);
    font-size: clamp(10px, 3.9cqmin, 16px);
    line-height: 1.2;
  }
  .lesson p {
    flex: 1;
    margin: 0;
    text-wrap: pretty;
  }
  .lesson strong {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    margin-bottom: 0.2em;
    font-size: 1.1em;
  }
  .lesson span {
    color: var(--quiet);
    font-weight: 400;
  }
  .lesson button {
    padding: 0 3.5cqmin;
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
    font-size: inherit;
  }
  .covered .lesson {
    visibility: hidden;
  }
  @container (aspect-ratio > 1) {
    .lesson {
      flex-direction: column;
      align-self: center;
      align-items: stretch;
      padding: 3cqmin;
    }
  }
`;

const lessons = new WeakMap<SudokuState['cells'], Lesson>();

/** By element, the point that was last shown. */
const lastShown = new WeakMap<object, Point>();

function lessonAt(state: SudokuState): Lesson {
  if (!lessons.has(state.cells)) lessons.set(state.cells, lessonFor(state));
  return lessons.get(state.cells)!;
}

/** What the marks on the board say, in words. */
function spell({ text }: GameContext<Types>, { proof, struck }: Point, cell?: number): string[] {
  const own = text.with(strings);
  const placeOf = (at: number): string =>
    text('cell', { row: rowOf(at) + 1, column: columnOf(at) + 1 });
  const ruledOut = CELLS.filter((at) => struck[at]).map(
    (at) => `${placeOf(at)}: ${digitsOf(struck[at]).join(' ')}`,
  );
  return [
    cell === undefined ? '' : `${placeOf(cell)}.`,
    proof.length > 0 ? `${own('markedCells')}: ${proof.map(placeOf).join('; ')}.` : '',
    ruledOut.length > 0 ? `${own('struckDigits')}: ${ruledOut.join('; ')}.` : '',
  ].filter(Boolean);
}

/** Shows a lesson's first point, or its next if one was shown last, and gives the words for it. */
function showNext(context: GameContext<Types>): string {
  const { move, points } = lessonAt(context.game.state);
  const index = (points.indexOf(lastShown.get(context)!) + 1) % points.length;
  const point = points[index];
  const isLast = index === points.length - 1;
  if (!lastShown.has(context)) context.addStyles(styles);
  lastShown.set(context, point);

  const text = context.text.with(strings);
  const [sentence, name, largerName] = WORDS[point.reason];
  const heading = (): string => text(point.size === 3 ? largerName : name);
  const words = (): string =>
    text(sentence, {
      digits: new Intl.ListFormat(text.tag).format(digitsOf(point.digits).map(String)),
    });
  const goOn = (): void => void (isLast ? context.play(move) : context.announce(showNext(context)));
  const renderMarks = (cell: number): unknown =>
    DIGITS.map((digit) =>
      point.shown[cell] & bitOf(digit)
        ? html`<i class=${point.struck[cell] & bitOf(digit) ? 'struck' : ''}>${digit}</i>`
        : html`<i></i>`,
    );
  const cell = isLast ? move.cell : undefined;
  (context.view as SudokuView).teach({
    ...point,
    cell,
    goOn,
    // The player's own marks would muddle the ones that the lesson is about.
    marksAt: (at) => (point.shown[at] ? renderMarks(at) : ''),
    render: () =>
      html`<div class="lesson" part="lesson" dir="auto">
        <p>
          <strong>
            ${heading()}<span>${points.length > 1 ? `${index + 1}/${points.length}` : ''}</span>
          </strong>
          ${words()}
        </p>
        <button type="button" part="button" @click=${goOn}>
          ${text(isLast ? (move.digit ? 'fillIn' : 'eraseIt') : 'nextStep')}
        </button>
      </div>`,
  });
  return [`${heading()}.`, words(), ...spell(context, point, cell)].join(' ');
}

export const hinting = {
  subjectOf: ({ cells }: SudokuState): unknown => cells,
  suggest: ({ state }: { state: SudokuState }): SudokuMove => lessonAt(state).move,
  show: (move: SudokuMove | null, context: GameContext<Types>): string =>
    move ? `${context.text('hint')}: ${showNext(context)}` : context.text('noHint'),
};
