import { headless } from '../../../src/core/headless.ts';
import { definition } from '../../../src/games/reversi/headless.ts';

const { createGame, verifyReplay } = headless({ reversi: definition });

export { verifyReplay };
export const reversi = (options) => createGame('reversi', { seed: 'a', ...options });
