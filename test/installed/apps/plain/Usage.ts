import 'arcade-elements';
import { suggest } from 'arcade-elements/ai';
import { discover } from 'arcade-elements/dist/arcade.js';
import { createGame, registerGame, verifyReplay } from 'arcade-elements/headless';
import { between, defineGame, defineRules, hints, type TypesOf } from 'arcade-elements/kit';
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

const rules = defineRules({
  id: 'count',
  options: { target: between(1, 9, 5) },
  start: () => ({ score: 0, won: false }),
  legalMoves: () => [1, 2],
  play: ({ score }, step, { target }) => ({ score: score + step, won: score + step >= target }),
  outcome: ({ won }) => (won ? 'won' : null),
});
const Count = defineGame({
  rules,
  strings: { title: 'Count', howToKeys: 'Press Enter.' },
  features: [hints<TypesOf<typeof rules>>({ suggest: (game) => game.legalMoves()[0] })],
  view: ({ play }) => ({ press: () => play(1), outline: ({ score }) => score }),
});
const count = new Count();
count.target = '3';
registerGame(rules);
await count.hint();
// wrong
count.play('left');
// wrong
count.target = 'far';
