import type { Types } from '../rules.js';
import { dressTiles } from './tile-faces.js';

export const dress = dressTiles<Types>(
  ({ startValue, target }) => [startValue, target],
  ({ board }) => board,
);
