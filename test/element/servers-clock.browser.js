import { expect } from 'chai';
import { listSaves } from '../../src/entries/saves.ts';
import { setDate } from '../support/clock.js';
import { storedRecords } from '../support/database.js';
import { choose, mount, replace, until } from '../support/elements.js';
import { serverAnswers } from '../support/server-answers.js';

for (const [way, changeMs] of [
  ['back', -3_600_000],
  ['forward', 3_600_000],
])
  it(`the time left on a server’s board is the server’s, with the device’s clock set ${way}`, async () => {
    const answers = serverAnswers();
    const board = Object.assign(answers['/v1/boards/a'], { options: { timeLimit: 60 } });
    Object.assign(answers['/v1/boards/a/runs'].options, board.options);
    replace(window, 'fetch', async (url) => Response.json(answers[new URL(url).pathname]));
    const first = await mount('game-2048', 'server="/v1/boards/a"');
    await choose(first, 'Start');
    await until(() => first.play(first.legalMoves()[0]));
    await until(async () => (await listSaves())[0].moves === 1);
    first.remove();
    await storedRecords();

    board.now = new Date(Date.parse(board.now) + 40_000).toISOString();
    setDate(Date.now() + changeMs);
    const game = await mount('game-2048', 'server="/v1/boards/a"');
    expect(game.status).to.equal('playing');
    expect(game.timeLeftMs).to.be.within(15_000, 20_001);
  });
