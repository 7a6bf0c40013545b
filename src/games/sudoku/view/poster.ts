import { card } from './card.js';

export const poster = (): unknown => card.picture;
