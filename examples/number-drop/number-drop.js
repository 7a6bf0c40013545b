import { css, defineGame, defineRules, faces, hashText, hints } from 'arcade-elements/kit';
import { html, Random, realTime, searchIn } from 'arcade-elements/kit';
import { COLUMNS, landed, ROWS } from './drops.js';

// The rules. A tile falls a row at each tick, and joins an equal one that it lands on.
const GOAL = 256;

/** The next tiles follow from the generator alone, so a hint can look ahead. */
function tilesFrom(generator, count) {
  const random = new Random(generator);
  return Array.from({ length: count }, () => ({ value: 2 << random.below(4), next: random.state }));
}

function withNewTile(state) {
  const [{ value, next }] = tilesFrom(state.random, 1);
  return { ...state, value, random: next, row: ROWS };
}

function land(state) {
  const stack = landed(state.columns[state.column], state.value);
  const score = state.score + (stack.at(-1) > state.value ? stack.at(-1) : 0);
  const columns = state.columns.with(state.column, stack);
  return withNewTile({ ...state, columns, score, won: stack.includes(GOAL) });
}

const outcome = ({ won, columns }) =>
  won ? 'won' : columns.some(({ length }) => length > ROWS) ? 'lost' : null;

export const rules = defineRules({
  id: 'number-drop',
  start: ({ seed }) =>
    withNewTile({
      score: 0,
      won: false,
      columns: Array(COLUMNS).fill([]),
      column: 1,
      random: hashText(seed),
    }),
  legalMoves: ({ columns, row }) => [...columns.keys()].filter((at) => columns[at].length <= row),
  play: (state, column) => (column === state.column ? land(state) : { ...state, column }),
  outcome,
  tickMs: 700,
  advance(state, ticks) {
    let passed = 0;
    for (; passed < ticks && !outcome(state); passed++) {
      const isFalling = state.row > state.columns[state.column].length;
      state = isFalling ? { ...state, row: state.row - 1 } : land(state);
    }
    return [state, passed];
  },
});

const search = searchIn(new URL('./drops.js', import.meta.url));
const pictures = faces({
  range: () => [2, GOAL],
  largest: ({ columns }) => Math.max(0, ...columns.flat()),
});

function suggest({ state }, signal) {
  const values = [state.value, ...tilesFrom(state.random, 7).map(({ value }) => value)];
  return search('bestColumn', { columns: state.columns, values, row: state.row }, signal);
}

function view(context) {
  const { play, text } = context;
  let hinted;
  const tile = (value, row) =>
    html`<b .style=${`--row:${row};--hue:${Math.log2(value) * 42}`}
      >${pictures.render(value, context)}</b
    >`;
  const nameOf = (value) => pictures.nameOf(value, context);
  const spell = ({ columns }, at) =>
    `${text('column', { column: at + 1 })}: ${columns[at].map(nameOf).join(', ')}.`;
  const next = (state) =>
    `${text('falling', { value: nameOf(state.value) })} ${spell(state, state.column)}`;
  return {
    render: ({ columns, column, value, row, random }) =>
      columns.map(
        (stack, at) =>
          html`<div
            aria-hidden="true"
            class=${hinted?.random === random && hinted.at === at ? 'hinted' : ''}
            @click=${() => play(at)}
          >
            ${stack.map(tile)}${at === column && !context.game.outcome ? tile(value, row) : ''}
          </div>`,
      ),
    press: (control) => play(context.game.state.column + ({ left: -1, right: 1 }[control] ?? 0)),
    showHint(at) {
      hinted = { at, random: context.game.state.random };
      return spell(context.game.state, at);
    },
    outline: (state) =>
      `${state.columns.map((_, at) => spell(state, at)).join(' ')} ${next(state)}`,
    describe: next,
  };
}

export const NumberDrop = defineGame({
  tag: 'number-drop',
  rules,
  view,
  shape: COLUMNS / (ROWS + 1),
  controls: ['left', 'right', 'down', 'confirm'],
  features: [realTime(), pictures, hints({ suggest, subjectOf: ({ random }) => random })],
  strings: {
    title: 'Number Drop',
    howToKeys: 'Left and right steer, and down drops. Equal tiles join.',
    howToMouse: 'Click a column to steer, and again to drop.',
    howToTouch: 'Tap a column to steer, and again to drop.',
    column: 'Column {column}',
    falling: 'Next: {value}.',
  },
  styles: css`
    .board { display: flex; gap: 2%; }
    .board > div { position: relative; flex: 1; border-radius: var(--radius); background: linear-gradient(#0000 16.6%, var(--wash) 0); cursor: pointer; }
    .hinted { outline: 2px dashed var(--accent); }
    .board b { position: absolute; inset: auto 0 calc(var(--row) * 16.7%); display: grid; place-items: center; height: 15.6%; border-radius: var(--small-radius); background: hsl(var(--hue) 70% 78%); color: #222; font-size: 9cqw; }
  `, // prettier-ignore
});
