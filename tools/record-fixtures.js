// Records real saves and replays of the built package, for every later release to open.
// Run it once for a new save format or a new game. It never changes a file that exists.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createGame } from 'arcade-elements/headless';
import { playToEnd } from '../test/support/play.js';
import { ready, startSite } from '../test/support/site.js';
import { games } from './catalogue.js';
import { loadSource } from './load-source.js';

const { SAVE_VERSION } = await loadSource('src/core/save-records.ts');
const folder = `test/fixtures/format-${SAVE_VERSION}`;
mkdirSync(folder, { recursive: true });

function write(name, value) {
  if (!existsSync(`${folder}/${name}`))
    writeFileSync(`${folder}/${name}`, `${JSON.stringify(value)}\n`);
}

/** Plays a finished run for the score board, then leaves one in progress with an undo behind it. */
async function playInPage(needsWin) {
  const { game } = window;
  const play = async (count) => {
    for (let made = 0; made < count;) {
      const moves = game
        .legalMoves()
        .filter((move) => !['shake', 'shuffle', 'push-out'].includes(move));
      if (moves.length > 0 && game.play(moves[(made * 3) % moves.length])) made++;
      else await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  await play(3);
  while (needsWin && !game.outcome) game.play(await game.hint());
  game.end();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  game.newGame();
  await play(5);
  game.undo();
  game.pause();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const database = await new Promise(
    (resolve) =>
      (indexedDB.open('arcade-elements').onsuccess = ({ target }) => resolve(target.result)),
  );
  const store = database.transaction('records').objectStore('records');
  const [keys, values] = await Promise.all(
    [store.getAllKeys(), store.getAll()].map(
      (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result))),
    ),
  );
  return {
    exported: JSON.parse(await game.exportSave()),
    records: keys.map((key, index) => [key, values[index]]),
  };
}

const site = await startSite();
for (const { id, tag } of games) {
  const game = createGame(id, { seed: 'fixture' });
  playToEnd(game);
  write(`${id}.replay.json`, game.replay());
  write(`${id}.result.json`, { score: game.score, outcome: game.outcome, state: game.state });

  const page = await site.open(
    `${site.loader}<${tag} id="kept" seed="fixture" undos="3"></${tag}><score-board for="kept"></score-board>`,
  );
  await ready(page, 'score-board');
  await ready(page, tag);
  const { exported, records } = await page.evaluate(playInPage, !!game.rules.rankBy);
  write(`${id}.export.json`, exported);
  write(`${id}.stored.json`, records);
  await page.close();
}
await site.close();
