import { createGame } from '../src/entries/generated/headless/2048.ts';
import { fromManifest } from './from-manifest.js';
import { playAhead } from './players.js';
import { playing } from './prepare.js';
import { create } from './showcase/dom.js';
import { at } from './states.js';

const SIZE = 3;
let boards = 0;

/** Puts a small game under the board, for it to follow unless `for` names another. */
function withGame(board) {
  const { theme, lang } = board;
  const id = `followed-${++boards}`;
  const game = create('game-2048', { id, size: SIZE, noSave: true, theme, lang });
  game.style.marginTop = '12px';
  board.for ??= id;
  return create('div', {}, board, game);
}

/** A host's store in memory, which starts with a few finished games. */
function memorySource() {
  const entries = new Map();
  function enter(runId, name, game) {
    entries.set(runId, { runId, name, score: game.score, replay: game.replay(), time: Date.now() });
  }
  for (const seed of ['A', 'B', 'C', 'D'])
    enter(seed, `Bot ${seed}`, playAhead(createGame('2048', { seed, size: SIZE }), {}));
  return {
    list: async ({ limit }) =>
      [...entries.values()].sort((one, other) => other.score - one.score).slice(0, limit),
    async submit({ runId, name, replay }) {
      const game = createGame('2048', replay.options);
      for (const move of replay.moves) game.play(move);
      enter(runId, name, game);
    },
  };
}

const using = (makeSource) => async (board) => {
  board.source = makeSource();
  await board.nextElementSibling.ready;
  await board.refresh();
};

export default {
  ...fromManifest('score-board', withGame),
  title: 'Widgets/Score Board',
  parameters: {
    width: 360,
    stages: {
      underWay: using(memorySource),
      unreachable: using(() => ({
        ...memorySource(),
        list: () => Promise.reject(Error('offline')),
      })),
      async finished(board) {
        await using(memorySource)(board);
        playing({})(board.nextElementSibling);
      },
    },
  },
};

export const Listed = at('underWay');
export {
  Fresh,
  Dark,
  Narrow,
  German,
  Japanese,
  SimplifiedChinese,
  TraditionalChinese,
  RightToLeft,
} from './states.js';
export const NamePrompt = at('finished');
export const Unreachable = at('unreachable');
