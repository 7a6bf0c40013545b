import 'arcade-elements';
import { suggest } from 'arcade-elements/ai';
import { discover } from 'arcade-elements/dist/arcade.js';
import { createGame, verifyReplay } from 'arcade-elements/headless';
import { listSaves } from 'arcade-elements/saves';

const game = createGame('2048', { size: 5 });
const element = document.createElement('game-2048');
await Promise.all([suggest(game), verifyReplay(game.replay()), listSaves(), discover(document)]);
element.play('left');
document.addEventListener('game-over', ({ detail }) => detail.ranked);

// wrong
createGame('chess');
// wrong
element.play('f5');
// wrong
element.score = 1;
// wrong, being internal
element.surface.remove();
// wrong, being internal
element.events.send();
