import { dressTiles } from '../../view/tile-faces.js';
import type { Types } from '../rules.js';

export const dress = dressTiles<Types>(
  ({ target }) => [2, target],
  ({ player }) => player.board,
);
