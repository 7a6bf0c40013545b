import { between, css, defineGame, defineRules, hashText } from 'arcade-elements/kit';
import { hints, html, opponent, Random, svg } from 'arcade-elements/kit';

// The rules. A column is a list of discs from the bottom up: 0 is the player's, 1 the computer's.
const [COLUMNS, ROWS] = [7, 6];
const WAYS = [[1, 0], [0, 1], [1, 1], [1, -1]]; // prettier-ignore

/** The places, as `column,row`, of any line of four through the top disc of a column. */
function lineThrough(columns, column) {
  const row = columns[column].length - 1;
  for (const [across, up] of WAYS) {
    const line = [`${column},${row}`];
    for (const sign of [1, -1]) {
      let [x, y] = [column + sign * across, row + sign * up];
      for (; columns[x]?.[y] === columns[column][row]; x += sign * across, y += sign * up)
        line.push(`${x},${y}`);
    }
    if (line.length >= 4) return line;
  }
  return [];
}

export const rules = defineRules({
  id: 'four-in-a-row',
  options: { level: between(1, 3, 2) },
  start: () => ({ score: 0, won: false, turn: 0, line: [], columns: Array(COLUMNS).fill([]) }),
  legalMoves: ({ columns }) => [...columns.keys()].filter((index) => columns[index].length < ROWS),
  isPlayersMove: ({ turn }) => turn === 0,
  turnOf: ({ turn }) => turn,
  winnerOf: ({ turn, line }) => (line.length > 0 ? 1 - turn : null),
  computerMove: (state, options) => bestMove({ state, options }, [1, 2, 5][options.level - 1]),

  play(state, column) {
    const columns = state.columns.with(column, [...state.columns[column], state.turn]);
    const line = lineThrough(columns, column);
    const won = line.length > 0 && state.turn === 0;
    // A quicker win is worth more.
    const score = won ? 10 * (1 + COLUMNS * ROWS - columns.flat().length) : 0;
    return { score, won, turn: 1 - state.turn, line, columns };
  },

  outcome({ won, line, columns }) {
    if (line.length > 0) return won ? 'won' : 'lost';
    return columns.every((discs) => discs.length === ROWS) ? 'draw' : null;
  },
});

// The computer. It looks some moves ahead for wins and losses, and otherwise likes the middle.
function worthOf(columns, column, side, depth) {
  columns[column].push(side);
  let worth = lineThrough(columns, column).length > 0 ? 100 + depth : 0;
  if (worth === 0 && depth > 1) {
    const replies = rules
      .legalMoves({ columns })
      .map((one) => worthOf(columns, one, 1 - side, depth - 1));
    worth = replies.length > 0 ? -Math.max(...replies) : 0;
  }
  columns[column].pop();
  return worth;
}

function bestMove({ state, options }, depth) {
  const columns = state.columns.map((discs) => [...discs]);
  const random = new Random(hashText(options.seed + JSON.stringify(columns)));
  const liking = (column) => random.below(4) - Math.abs(column - 3);
  const rated = rules.legalMoves(state).map((column) => ({
    column,
    worth: worthOf(columns, column, state.turn, depth) + liking(column),
  }));
  return rated.sort((one, other) => other.worth - one.worth)[0].column;
}

// The view. It is made once for each element, so its variables are that element's own.
function view(context) {
  const { text, play } = context;
  let cursor = 3;
  let hinted;
  function nameOf(side) {
    if (side === undefined) return text('empty');
    // In a match on a server, the player has either seat, and the other is a friend's.
    const { seat = 0, opponent = text('computer') } = context.match ?? {};
    return side === seat ? text('you') : opponent;
  }

  function renderColumn({ columns, line }, column) {
    const disc = (side, row) =>
      html`<i
        class="disc ${line.includes(`${column},${row}`) ? 'line' : ''}"
        part="disc ${side ? 'computer' : 'player'}"
        .style=${`--row:${row}`}
      ></i>`;
    const marks = `${column === cursor ? 'cursor' : ''} ${column === hinted ? 'hinted' : ''}`;
    return html`<div part="column ${marks}" @click=${() => play((cursor = column))}>
      ${columns[column].map(disc)}
    </div>`;
  }

  return {
    render: (state) =>
      html`<div class="rack" aria-hidden="true">
        ${state.columns.map((_, column) => renderColumn(state, column))}
      </div>`,
    draw: () => (hinted = undefined),
    press(control) {
      if (control !== 'left' && control !== 'right') return play(cursor);
      cursor = (cursor + COLUMNS + (control === 'left' ? -1 : 1)) % COLUMNS;
      context.announce(text('column', { column: cursor + 1 }));
      context.update();
      return true;
    },
    showHint(column) {
      hinted = cursor = column;
      return `${text('hint')}: ${text('column', { column: column + 1 })}`;
    },
    outline: ({ columns }) =>
      columns.map(
        (discs, column) =>
          html`<button tabindex="-1" @click=${() => play(column)}>
            ${text('column', { column: column + 1 })}: ${discs.map(nameOf).join(', ') || nameOf()}
          </button>`,
      ),
    caption: ({ turn }) =>
      context.game.outcome || context.match ? '' : text(turn === 0 ? 'yourTurn' : 'thinking'),
    describe: (_, { before, move }) =>
      `${nameOf(before.turn)}: ${text('column', { column: move + 1 })}.`,
    sound: () => ['drop'],
    dialog: (usual) =>
      usual.kind === 'over' && context.game.outcome === 'lost'
        ? { ...usual, title: text('computerWins'), figure: undefined }
        : usual,
  };
}

const styles = css`
  .rack {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    height: 100%;
    overflow: hidden;
    border: 2cqw solid var(--rack);
    border-radius: min(var(--radius), 3.5cqw);
    background: padding-box light-dark(#e8eef8, #101823);
    forced-color-adjust: none;
    --rack: var(--arcade-board, light-dark(#2f62c9, #27499a));
  }
  [part~='column'] {
    position: relative;
    cursor: pointer;
  }
  /* The rack's face, with its holes, lies in front of the discs. */
  [part~='column']::after {
    content: '';
    position: absolute;
    inset: -0.5px;
    background: radial-gradient(closest-side, #0000 72%, #0005 82%, var(--rack) 85%) 0 0 / 100%
      16.667%;
  }
  .in-play [part~='column']:hover,
  :focus-visible [part~='cursor'] {
    background: light-dark(#b9cff5, #3b4f6e);
  }
  [part~='hinted']::before {
    content: '';
    position: absolute;
    inset: 4cqw 28% auto;
    height: 6cqw;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .disc {
    position: absolute;
    inset: auto 0 calc(var(--row) * 16.667%);
    height: 16.667%;
    background: radial-gradient(
      closest-side,
      #e5484d 44%,
      #b92f38 48% 52%,
      #e5484d 56% 90%,
      #0000 0
    );
    animation: fall 0.35s ease-in;
  }
  [part~='computer'] {
    background: radial-gradient(closest-side, #ffcb2e 90%, #0000 0);
  }
  .line::after {
    content: '';
    position: absolute;
    inset: 36%;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 0 0 2px #0006;
  }
  @keyframes fall {
    from {
      translate: 0 calc((var(--row) - 6) * 100%);
    }
  }
`;

/** Three rows of five holes, each empty (0), red (1) or yellow (2), in a box of 160 by 100. */
const rack = (holes, scale = 1) =>
  svg`<g transform="scale(${scale})"><path d="M0 0h160v100H0z" fill="#2f62c9" />${[...holes].map(
    (hole, index) =>
      svg`<circle cx=${16 + (index % 5) * 32} cy=${18 + Math.floor(index / 5) * 32} r="13" fill=${['#e8eef8', '#e5484d', '#ffcb2e'][hole]} />`,
  )}</g>`;

const STEPS = { drop: '000000000000100', block: '000000110022210', win: '000000222011110' };

export const FourInARow = defineGame({
  tag: 'four-in-a-row',
  rules,
  view,
  styles,
  shape: 100 / 86.3,
  controls: ['left', 'right', 'down', 'confirm'],
  features: [
    opponent({ choose: ({ state, options }) => rules.computerMove(state, options) }),
    hints({ suggest: (game) => bestMove(game, 5) }),
  ],
  strings: {
    title: 'Four in a Row',
    howToKeys: 'Left and right choose a column, and Enter drops a disc.',
    howToMouse: 'Click a column. Four in a line wins.',
    howToTouch: 'Tap a column. Four in a line wins.',
    column: 'Column {column}',
    you: 'You',
    computer: 'Computer',
    empty: 'empty',
    yourTurn: 'Your turn.',
    thinking: 'Thinking…',
    computerWins: 'The computer wins',
    drop: 'Take turns to drop a disc. It falls to the lowest free hole.',
    block: 'Block the computer before it has four in a line.',
    win: 'Four of yours in a line win: across, up or aslant.',
    optionLevel1: 'Gentle',
    optionLevel2: 'Alert',
    optionLevel3: 'Sharp',
  },
  card: {
    tagline: 'Drop, block and line up',
    about: 'Take turns to drop a disc. The first with four in a line, across, up or aslant, wins.',
    picture: rack('000100021201212'),
  },
  guide: {
    steps: (text) =>
      Object.entries(STEPS).map(([key, holes]) => ({
        text: text(key),
        picture: rack(holes, 0.75),
      })),
  },
});
