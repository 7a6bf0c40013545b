import { expect } from 'chai';
import { createGame, verifyReplay } from '../../../src/entries/generated/headless.ts';
import { contrast } from '../../support/colour.js';
import {
  announced,
  choose,
  click,
  dialogOf,
  mount,
  part,
  parts,
  press,
  textOf,
  until,
} from '../../support/elements.js';
import { playSome, playToEnd } from '../../support/play.js';

const game2048 = (attributes) => mount('game-2048', attributes);
const still = (game) =>
  until(
    () =>
      game.shadowRoot.getAnimations().length === 0 &&
      parts(game, 'tile').length === game.state.board.flat().filter((cell) => cell > 0).length,
  );

/** The board as the eye finds it: from where each tile lies on screen. */
function seenBoard(game) {
  const { board } = game.state;
  const seen = board.map((row) => row.map(() => 0));
  const frame = part(game, 'board').getBoundingClientRect();
  for (const tile of parts(game, 'tile')) {
    const { x, y, width, height } = tile.getBoundingClientRect();
    const row = Math.floor(((y + height / 2 - frame.y) / frame.height) * board.length);
    seen[row][Math.floor(((x + width / 2 - frame.x) / frame.width) * board[0].length)] += Number(
      tile.textContent,
    );
  }
  return seen;
}

describe('<game-2048>', () => {
  it('makes forty moves from forty keys in a burst, and shows the right board', async () => {
    const game = await game2048('size="6x5" seed="burst"');
    const model = createGame('2048', { size: '6x5', seed: 'burst' });
    const keys = playSome(model, 40).map((move) => `Arrow${move[0].toUpperCase()}${move.slice(1)}`);
    game.focus();
    await press(...keys);
    expect(game.heard('game-move')).to.have.length(40);
    await still(game);
    expect(seenBoard(game)).to.eql(model.state.board);
    expect(textOf(part(game, 'score'))).to.equal(`Score ${model.score}`);
  });

  it('animates a slide, a merge, a new tile and the gain', async () => {
    const game = await game2048('board=". 2 2/. . 8/. . ."');
    game.play('left');
    await game.updateComplete;
    const animated = (node) =>
      node.getAnimations().flatMap(({ effect }) => Object.keys(effect.getKeyframes()[0]));
    expect(animated(part(game, 'tile-8'))).to.include('translate');
    expect(parts(game, 'tile').filter((tile) => animated(tile).includes('scale'))).to.have.length(
      2,
    );
    expect(animated(game.shadowRoot.querySelector('[data-points="+4"]'))).to.include('opacity');
  });

  it('reports score and best as they change', async () => {
    const game = await game2048();
    playSome(game, 30);
    const changes = game.heard('score-change');
    expect(changes.reduce((total, { delta }) => total + delta, 0)).to.equal(game.score);
    expect(changes.at(-1)).to.include({ score: game.score, best: game.score });
  });

  it('keeps events in order when a listener moves', async () => {
    const game = await game2048('board="2 2 ./. . ./8 . 8"');
    game.addEventListener('game-move', () => game.play('right'), { once: true });
    game.log.length = 0;
    game.play('left');
    expect(game.log.slice(0, 5).map(({ type }) => type)).to.eql([
      'game-first-move',
      'game-move',
      'score-change',
      'game-change',
      'game-move',
    ]);
  });

  it('wins once a run, and offers to go on', async () => {
    const game = await game2048('board="1024 1024 ./. . ./. . ."');
    game.focus();
    await press('ArrowLeft');
    expect(textOf(await dialogOf(game))).to.contain('You win!');
    await press('ArrowRight');
    expect(game.heard('game-move')).to.have.length(1);
    await press('Enter');
    expect(textOf(part(game, 'caption'))).to.equal('Goal: 4096');
    game.undo();
    await press('ArrowLeft');
    expect([game.heard('game-win'), await dialogOf(game)]).to.eql([
      [{ game: '2048', score: 2048 }],
      null,
    ]);
  });

  it('tells of the end, not of the win again, when a won game gets stuck', async () => {
    const game = await game2048('size="3" target="8" seed="a"');
    playToEnd(game);
    expect(game.outcome).to.equal('won');
    expect(textOf(await dialogOf(game))).to.contain(
      `Game over You reached ${Math.max(...game.state.board.flat())}.`,
    );
  });

  it('stops at the target when told to, and ranks no custom position', async () => {
    const game = await game2048('stop-at-target board="1024 1024 ./. . ./. . ."');
    game.play('left');
    expect(game.heard('game-over')[0]).to.include({
      outcome: 'won',
      ranked: false,
      best: 0,
      newBest: false,
    });
    expect(textOf(await dialogOf(game)))
      .to.contain('You win!')
      .and.not.contain('Keep going');
  });

  it('marks a record, undoes once from the game-over dialog, and marks no tie', async () => {
    const game = await game2048('size="3" seed="a"');
    playToEnd(game);
    expect(game.heard('game-over')[0]).to.include({ outcome: 'lost', newBest: true });
    expect(textOf(await dialogOf(game))).to.contain('New record');
    await choose(game, 'Undo');
    expect([game.status, game.undosLeft, game.redo()]).to.eql(['playing', 0, true]);
    expect(textOf(await dialogOf(game))).to.not.contain('Undo');
    await choose(game, 'Play again');
    playToEnd(game);
    expect(game.heard('game-over').map(({ newBest }) => newBest)).to.eql([true, true, false]);
  });

  it('puts the result aside for a look at the board, and brings it back', async () => {
    const game = await game2048();
    game.end();
    const dialog = await dialogOf(game);
    await click(part(game, 'peek'));
    expect(getComputedStyle(dialog).opacity).to.equal('0');
    await click(dialog.querySelector('button'));
    expect([getComputedStyle(dialog).opacity, game.status]).to.eql(['1', 'over']);
  });

  it('compares a board by value, shows it under debug, and says where a bad one is wrong', async () => {
    const game = await game2048('debug board="2,2,0/0,#,0/0,0,4"');
    expect(game.shadowRoot.querySelector('pre').textContent).to.equal('2|2|X\nX|#|X\nX|X|4');
    const { ready } = game;
    game.board = [
      [2, 2, 0],
      [0, -1, 0],
      [0, 0, 4],
    ];
    expect(game.ready).to.equal(ready);
    game.board = '2 2 2/2 3 2/2 2 2';
    await game.ready;
    expect(game.heard('game-error')[0].message).to.contain('row 2, column 2');
    expect(game.state.board).to.have.length(4);
  });

  it('gives a screen reader a table and a word on each move', async () => {
    const game = await game2048('seed="a" board="2 2 8/# . ./. . ."');
    const rows = [...game.shadowRoot.querySelector('table').rows].map((row) =>
      [...row.cells].map(textOf).join(' '),
    );
    expect(rows).to.eql(['2 2 8', 'rock empty empty', 'empty empty empty']);
    game.focus();
    await press('ArrowUp');
    await until(() => announced(game) === 'Nothing moves.');
    await press('ArrowLeft');
    expect(announced(game)).to.match(/^Left\. Made 4\. New [24] at row \d, column \d\. Score 4\.$/);
  });

  it('explains itself until the first move', async () => {
    const game = await game2048();
    expect(textOf(part(game, 'caption'))).to.contain('arrow keys');
    playSome(game, 1);
    await game.updateComplete;
    expect(textOf(part(game, 'caption'))).to.equal('Goal: 2048');
  });

  it('keeps every value readable and inside its tile, in a host’s colours too', async () => {
    const board = Array.from({ length: 6 }, (_, row) =>
      Array.from({ length: 6 }, (_, column) => 2 ** (1 + row * 6 + column)).join(' '),
    ).join('/');
    const game = await game2048(
      `board="${board}" style="--arcade-tile-2:#123;--arcade-tile-64:gold"`,
    );
    expect(getComputedStyle(part(game, 'tile-64')).backgroundColor).to.equal('rgb(255, 215, 0)');
    for (const tile of parts(game, 'tile')) {
      const { color, backgroundColor } = getComputedStyle(tile);
      expect(contrast(color, backgroundColor), tile.textContent).to.be.at.least(4.5);
      expect([tile.scrollWidth, tile.scrollHeight], tile.textContent).to.eql([
        tile.clientWidth,
        tile.clientHeight,
      ]);
      const next = part(game, `tile-${tile.textContent * 2}`);
      if (!next || [32, 64].includes(Number(tile.textContent))) continue;
      expect(
        contrast(backgroundColor, getComputedStyle(next).backgroundColor),
        tile.textContent,
      ).to.be.above(1.2);
    }
  });

  describe('importing the original’s localStorage', () => {
    const tile = (x, y, value) => ({ position: { x, y }, value });
    const cells = [
      [tile(0, 0, 64), tile(0, 1, 8), null, null],
      [tile(1, 0, 2), null, null, null],
      Array(4).fill(null),
      Array(4).fill(null),
    ];
    const gameState = JSON.stringify({
      grid: { size: 4, cells },
      score: 340,
      over: false,
      won: false,
      keepPlaying: false,
    });

    it('keeps the game and the best score, unranked', async () => {
      const game = await game2048();
      await game.importSave(
        JSON.stringify({ gameState, bestScore: '9000', theme: 'the site’s own' }),
      );
      expect(game.state.board.slice(0, 2)).to.eql([
        [64, 2, 0, 0],
        [8, 0, 0, 0],
      ]);
      playSome(game, 2);
      game.remove();
      const again = await game2048();
      await again.importSave(await again.exportSave());
      expect([again.state, again.best, again.undo()]).to.eql([game.state, 9000, true]);
      again.end();
      expect(again.heard('game-over')[0].ranked).to.equal(false);
      expect((await verifyReplay(again.replay())).code).to.equal('incomplete');
    });

    it('takes a best score with no game, and refuses another size', async () => {
      const game = await game2048();
      const { state } = game;
      await game.importSave('{"bestScore":"512","gameState":null}');
      expect([game.state, game.best]).to.eql([state, 512]);
      game.size = 5;
      expect(await game.importSave(JSON.stringify({ gameState })).catch(String)).to.contain(
        'another variant',
      );
    });
  });
});
