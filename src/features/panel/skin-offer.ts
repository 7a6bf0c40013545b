import { svg } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import type { Offer } from '../../element/guide/guide.js';
import { coloursOf } from '../../element/styles/value-colours.js';

const [FILL, INK] = coloursOf(8);

const numbers = svg`<rect x="3" y="3" width="34" height="34" rx="11" fill=${FILL} />
  <text x="20" y="27.5" font-size="21" fill=${INK}>8</text>`;

/** A slice of watermelon, so that the whole set is fetched only if it is picked. */
const fruit = svg`<g transform="rotate(-18 20 20)">
  <path d="M1 12a19 19 0 0 0 38 0z" fill="#1f9246" /><path d="M3.5 12a16.5 16.5 0 0 0 33 0z" fill="#e4f7b8" />
  <path d="M5.5 12a14.5 14.5 0 0 0 29 0z" fill="#f2455c" />
  <path d="m12 16-.7 1.2M16 20l-.4 1.4M20 16v1.4M24 20l.4 1.4M28 16l.7 1.2" stroke="#3b1a1c" stroke-width="2" />
</g>`;

/** How `skin` is put to a player. It is not, where the host's own faces would cover it. */
export function skinOffer<T extends GameTypes>({ view }: GameContext<T>): Offer<T> {
  return {
    picture: (skin) => (skin === 'fruit' ? fruit : numbers),
    isOffered: () => !(view as { look?: { hidesSkin?: boolean } }).look?.hidesSkin,
  };
}
