import { css } from 'lit';
import type { GameContext } from '../../../element/context.js';
import type { Dress } from '../../../features/faces/index.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import { Wardrobe } from '../../../features/faces/wardrobe.js';
import { TARGET } from '../measures.js';
import type { Types } from '../rules.js';
import { BallFaces } from './ball-faces.js';
import { Dropper } from './dropper.js';
import type { PoolLook } from './look.js';
import type { poolLookSettings } from './settings.js';

const SMALLEST = 2;

const pictureStyles = css`
  /* Else its pictures are sorted into layers again whenever a ball moves. */
  .strip {
    will-change: transform;
  }
  .tank img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .tank > img {
    border-radius: inherit;
    object-fit: cover;
  }
  .tank .mark img {
    inset: 50% auto auto 50%;
  }
  .ball.bare {
    background: none;
    box-shadow: none;
  }
  .ball.bare::before {
    content: none;
  }
  .has-dropper .submarine,
  .has-dropper .held .ball::after {
    display: none;
  }
  .has-dropper .seated .ball::after {
    background: #fffb;
    box-shadow: 0 0 0 1px #0005;
  }
`;

/** Puts faces on the balls, and the host's pictures in place of the submarine and the water. */
export const dress: Dress<Types, typeof poolLookSettings> = (element, wanted) => {
  const faces = new BallFaces();
  let dropper: Dropper | undefined;

  const painting: Omit<PoolLook, 'nameOf'> = {
    faceOf: (value) => wardrobe.faceOf(value),
    putFace: (...ball) => faces.put(...ball),
    drawDropper(water, aimX, width) {
      const picture = wardrobe.pictures.get(wanted().dropper);
      if (picture !== dropper?.picture) {
        dropper?.remove();
        dropper = picture && new Dropper(water, picture);
      }
      return dropper?.draw(aimX, width);
    },
  };

  function wear({ view, surface, addStyles }: GameContext<Types>): void {
    const { look } = view as ViewWithLook<Types, PoolLook>;
    if (!look.putFace) addStyles(pictureStyles);
    Object.assign(look, painting).dropper = wardrobe.pictures.get(wanted().dropper);

    const picture = wardrobe.pictures.get(wanted().backdrop);
    if (picture === look.backdrop) return;
    look.backdrop?.remove();
    look.backdrop = picture && Object.assign(picture, { alt: '', draggable: false });
    if (picture) surface.querySelector('.tank')!.prepend(picture);
  }

  const wardrobe: Wardrobe<Types> = new Wardrobe(element, {
    skin: () => wanted().skin,
    range: () => [SMALLEST, TARGET],
    largest: ({ balls }) => Math.max(0, ...balls.map(({ value }) => value)),
    scenery: () => [wanted().dropper, wanted().backdrop],
    wear,
  });
};
