import { createGame } from '../src/entries/generated/headless/ball-pool.ts';
import { fromManifest } from './from-manifest.js';

/** Plays ahead without a screen, where time passes at once, and imports the result. */
const playUntil = (isEnough) => async (element) => {
  const game = createGame('ball-pool', element.replay().options);
  for (let drops = 0; game.status === 'playing' && !isEnough(game, drops); drops++) {
    game.play({ drop: (drops * 137) % game.state.width });
    game.advance(600);
  }
  const save = JSON.parse(await element.exportSave());
  await element.importSave(JSON.stringify({ ...save, ...game.progress }));
};

export default {
  ...fromManifest('ball-pool'),
  title: 'Games/Ball pool',
  args: { 'no-save': true, seed: 'story' },
};

export const Fresh = {};
export const MidGame = { parameters: { prepare: playUntil((_, drops) => drops === 90) } };
export const Paused = { args: { paused: true } };
export const Over = {
  args: { 'pool-width': 300, 'pool-height': 420 },
  parameters: { prepare: playUntil(() => false) },
};
export const Dark = { ...MidGame, args: { theme: 'dark' } };
export const Narrow = { parameters: { ...MidGame.parameters, width: 240 } };
