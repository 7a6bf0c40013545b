import type { Poster } from '../../../element/spec.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import type { Types } from '../rules.js';
import { pictureWith } from './card.js';
import type { PoolLook } from './look.js';

/** The card's picture, in the host's own look. */
export const poster: Poster<Types> = ({ view }) =>
  pictureWith((view as ViewWithLook<Types, PoolLook>).look);
