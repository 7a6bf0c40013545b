import { createGame } from '../../../src/entries/generated/headless/reversi.ts';

export { verifyReplay } from '../../../src/entries/generated/headless/reversi.ts';
export const reversi = (options) => createGame('reversi', { seed: 'a', ...options });
