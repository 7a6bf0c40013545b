export { ServerKeeper } from './keeper.js';
export { placeOf } from './place.js';
