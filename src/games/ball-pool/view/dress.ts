import { css } from 'lit';
import type { GameContext } from '../../../element/context.js';
import type { Dress } from '../../../features/faces/index.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import { Wardrobe } from '../../../features/faces/wardrobe.js';
import { TARGET } from '../measures.js';
import type { Types } from '../rules.js';
import { DropperArt } from './dropper-art.js';
import { FaceSprites } from './face-sprites.js';
import type { PoolLook } from './look.js';
import type { Sprites } from './sprites.js';
import type { poolLookSettings } from './settings.js';

const SMALLEST = 2;

const backdropStyles = css`
  .tank img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    pointer-events: none;
  }
`;

/** Puts faces on the balls, and the host's pictures in place of the submarine and the water. */
export const dress: Dress<Types, typeof poolLookSettings> = (element, wanted) => {
  const sprites = new WeakMap<Sprites, FaceSprites>();
  const inLastFrame = new Set<FaceSprites>();
  let dropper: DropperArt | undefined;
  let backdrop: HTMLImageElement | undefined;

  const painting: Omit<PoolLook, 'nameOf'> = {
    beginFrame() {
      for (const one of inLastFrame) one.beginFrame();
      inLastFrame.clear();
    },
    drawBall(pen, value, plain, place) {
      const face = wardrobe.faceOf(value);
      if (!face) return false;
      const known = sprites.get(plain);
      const faced = known?.face === face ? known : new FaceSprites(face, plain);
      sprites.set(plain, faced);
      inLastFrame.add(faced);
      faced.draw(pen, place);
      return true;
    },
    drawDropper(pen, aimX, width) {
      const picture = wardrobe.pictures.get(wanted().dropper);
      if (picture !== dropper?.picture) dropper = picture && new DropperArt(picture);
      return dropper?.draw(pen, aimX, width);
    },
  };

  function wear({ view, surface, addStyles }: GameContext<Types>): void {
    const { look } = view as ViewWithLook<Types, PoolLook>;
    if (!look.drawBall) addStyles(backdropStyles);
    Object.assign(look, painting).dropper = wardrobe.pictures.get(wanted().dropper);

    const picture = wardrobe.pictures.get(wanted().backdrop);
    if (picture === backdrop) return;
    backdrop?.remove();
    backdrop = picture && Object.assign(picture, { alt: '', draggable: false });
    if (backdrop) surface.querySelector('.tank')!.prepend(backdrop);
  }

  const wardrobe: Wardrobe<Types> = new Wardrobe(element, {
    skin: () => wanted().skin,
    range: () => [SMALLEST, TARGET],
    largest: ({ balls }) => Math.max(0, ...balls.map(({ value }) => value)),
    scenery: () => [wanted().dropper, wanted().backdrop],
    wear,
  });
};
