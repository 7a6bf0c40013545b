import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import { renderFace } from './face-art.js';
import type { Dress } from './index.js';
import type { Look } from './look.js';
import { Wardrobe, type Wearer } from './wardrobe.js';

export type ValueRange<T extends GameTypes> = Pick<Wearer<T>, 'range' | 'largest'>;

export interface ValueLook extends Look {
  render(value: number): unknown;
}

const styles = css`
  .board .face {
    position: absolute;
    inset: 7%;
  }
`;

/** Gives each element's look to a view that asks for its faces one by one. */
export function dressValues<T extends GameTypes>(
  values: ValueRange<T>,
  looks: WeakMap<GameContext<T>, ValueLook>,
): Dress<T> {
  return (element, wanted) => {
    const look: ValueLook = {
      nameOf: String,
      render(value) {
        const face = wardrobe.faceOf(value);
        return face && html`<div class="face">${guard([face], () => renderFace(face))}</div>`;
      },
    };
    const wardrobe = new Wardrobe<T>(element, {
      ...values,
      look,
      skin: () => wanted().skin,
      wear(context) {
        if (!looks.has(context)) context.addStyles(styles);
        looks.set(context, look);
      },
    });
  };
}
