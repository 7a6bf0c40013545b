import { svg } from 'lit';
import type { Poster } from '../../../element/spec.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import type { Types } from '../rules.js';
import { numbered, pictureWith } from './card.js';
import type { PoolLook } from './look.js';

/** The card's picture, with the host's faces and scenery. */
export const poster: Poster<Types> = ({ view }) => {
  const { sketch, dropper, backdrop } = (view as ViewWithLook<Types, PoolLook>).look;
  return pictureWith(
    (x, y, radius, fill, ink, value) => {
      const face = sketch?.(value, x - radius, y - radius, 2 * radius, 'ball');
      return face ? svg`${face}` : numbered(x, y, radius, fill, ink, value);
    },
    dropper && svg`<image href=${dropper.src} x="61" y="6" width="48" height="33" />`,
    backdrop &&
      svg`<image href=${backdrop.src} width="160" height="100" preserveAspectRatio="xMidYMid slice" />`,
  );
};
