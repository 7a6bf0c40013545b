import { fromManifest, playUntil } from './from-manifest.js';

export default {
  ...fromManifest('game-2048'),
  title: 'Games/2048',
  args: { 'no-save': true, seed: 'story' },
};

export const Fresh = {};
export const MidGame = { parameters: { prepare: playUntil((_, turn) => turn === 70) } };
export const Paused = { args: { paused: true } };
export const Won = {
  args: { target: 64 },
  parameters: { prepare: playUntil((game) => game.state.won) },
};
export const Over = { parameters: { prepare: playUntil(() => false) } };
export const Dark = { ...MidGame, args: { theme: 'dark' } };
export const Narrow = { parameters: { ...MidGame.parameters, width: 240 } };
export const Obstacles = { args: { size: '5x4', obstacles: 3 } };
export const Position = {
  args: { board: 'X|4|8|16/256|128|64|32/512|1024|2048|4096/X|X|#|8192', debug: true },
  parameters: { width: 720 },
};
