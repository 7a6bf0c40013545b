import { checkSpec } from '../kit/check-spec.js';
import { specChecks } from '../kit/define-game.js';

specChecks.push(checkSpec);

// Each name here is a promise to whoever writes a game.
export * from '../kit/element.js';
export * from '../kit/rules.js';
export { valueFaces as faces } from '../features/faces/value-faces.js';
export { opponent } from '../features/opponent/index.js';
export { realTime } from '../features/real-time/index.js';
export { swipes } from '../features/swipes/index.js';
export { searchIn } from '../platform/search/search-in.js';
