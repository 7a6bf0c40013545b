import { svg } from 'lit';
import type { Poster } from '../../../../element/spec.js';
import type { ViewWithLook } from '../../../../features/faces/look.js';
import type { Types } from '../rules.js';
import { numbered, pictureWith } from './card.js';

/** The card's picture, with the host's faces. */
export const poster: Poster<Types> = ({ view }) =>
  pictureWith((x, y, fill, ink, digits) => {
    const { sketch } = (view as ViewWithLook<Types>).look;
    const face = digits && sketch?.(Number(digits), x, y, 36, 'tile');
    return face ? svg`${face}` : numbered(x, y, fill, ink, digits);
  });
