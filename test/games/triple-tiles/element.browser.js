import { expect } from 'chai';
import { createGame } from '../../../src/entries/generated/headless.ts';
import { setViewport } from '@web/test-runner-commands';
import { blockStorage, storedRecords } from '../../support/database.js';
import {
  announced,
  choose,
  click,
  dialogOf,
  mount,
  part,
  parts,
  plugInGamepad,
  press,
  textOf,
  until,
} from '../../support/elements.js';

const tiles = (attributes = 'no-save') => mount('triple-tiles', `seed="a" ${attributes}`);
const tileOf = (game, id) => game.shadowRoot.querySelector(`[data-id="${id}"]`);
const solutionOf = (game) => createGame('triple-tiles', game.replay().options).solution();
const solve = (game) => solutionOf(game).forEach((pick) => game.play({ pick }));
const still = (game) => until(() => game.shadowRoot.getAnimations().length === 0);

/** Picks whichever kind the tray has least of, which soon fills it. */
function lose(game) {
  while (game.status === 'playing') {
    const held = ({ kind }) => game.state.tray.filter((tile) => tile.kind === kind).length;
    game.play({
      pick: game.state.tiles
        .filter(({ free }) => free)
        .sort((one, other) => held(one) - held(other))[0].id,
    });
  }
}

describe('<triple-tiles>', () => {
  it('draws only the top of deep piles, and each tile’s face before it can be seen', async () => {
    const layout = Array.from({ length: 312 }, (_, at) => [at % 4, 0, Math.floor(at / 4)]);
    const game = await tiles(`no-save layout="${JSON.stringify(layout)}"`);
    const drawn = () =>
      game.state.tiles.filter(({ id }) => {
        const tile = tileOf(game, id);
        return tile.checkVisibility({ visibilityProperty: true }) && tile.querySelector('svg');
      });
    for (const pick of solutionOf(game).slice(0, 12)) {
      const heightAt = (x) => game.state.tiles.filter((tile) => tile.x === x).length;
      const topTwo = game.state.tiles.filter(({ x, layer }) => layer >= heightAt(x) - 2);
      expect(drawn()).to.deep.equal(topTwo);
      game.play({ pick });
      await game.updateComplete;
    }
    expect(drawn()).to.have.length(300);
  });

  it('is cleared by clicks, and leads on to the next stage, which is kept', async () => {
    const game = await tiles('');
    expect(textOf(part(game, 'board'))).to.contain('Stage 1: Infancy');
    for (const id of solutionOf(game)) await click(tileOf(game, id));
    expect(game.outcome).to.equal('won');
    await choose(game, 'Next stage');
    await game.ready;
    expect([game.variant, parts(game, 'tile').length]).to.eql(['level=2', 36]);
    solve(game);
    game.remove();
    const again = await tiles('');
    expect([again.variant, again.outcome]).to.eql(['level=2', 'won']);
    again.newGame();
    await again.ready;
    expect([again.variant, again.status]).to.eql(['level=3', 'playing']);
  });

  it('keeps the stage reached when storage answers only after play began', async () => {
    const earlier = await tiles('');
    for (let stage = 0; stage < 2; stage++) {
      solve(earlier);
      earlier.newGame();
      await earlier.ready;
    }
    earlier.remove();
    const unblock = await blockStorage();
    const game = await tiles('');
    solve(game);
    unblock();
    await storedRecords();
    game.remove();
    expect([game.variant, (await tiles('')).variant]).to.eql(['', 'level=3']);
  });

  it('takes a campaign on another device to the stage of an imported save', async () => {
    const far = await tiles('no-save level="5"');
    far.play(far.legalMoves()[0]);
    const game = await tiles('');
    await game.importSave(await far.exportSave());
    game.remove();
    expect((await tiles('')).state).to.eql(far.state);
  });

  async function askedAtSecondStage(attributes) {
    const game = await tiles(attributes);
    solve(game);
    game.newGame();
    await game.ready;
    game.play(game.legalMoves()[0]);
    await game.updateComplete;
    await click(part(game, 'new-game'));
    return game;
  }

  it('starts the campaign again when the player asks for the first stage', async () => {
    const game = await askedAtSecondStage('');
    await choose(game, 'Back to stage 1');
    await game.ready;
    game.remove();
    const again = await tiles('');
    expect([again.variant, again.status, again.state.tiles.length]).to.eql(['', 'playing', 18]);
  });

  for (const [offered, isLost] of [
    ['tray', true],
    ['all', false],
    ['tray level', false],
  ])
    it(`warns of going back only if that loses the way: choose="${offered}"`, async () => {
      const game = await askedAtSecondStage(`choose="${offered}"`);
      await until(() => part(game, 'first-stage'));
      expect(part(game, 'dialog').textContent.includes('gives up your way')).to.equal(isLost);
    });

  it('stays on a level that is set', async () => {
    const game = await tiles('level="1"');
    solve(game);
    await choose(game, 'Play again');
    expect([game.variant, game.state.tiles.length]).to.eql(['', 18]);
  });

  it('lays a new deal out in place, with no tile flying in', async () => {
    for (let deal = 0; deal < 8; deal++) {
      const game = await tiles('no-save level="3"');
      expect(getComputedStyle(part(game, 'tile')).translate).to.not.equal('none');
      expect(game.shadowRoot.getAnimations()).to.eql([]);
      game.remove();
    }
  });

  it('takes no covered tile, and puts an undone one back where it lay', async () => {
    const game = await tiles('no-save level="3"');
    const [covered, free] = [false, true].map((wanted) =>
      game.state.tiles.find((tile) => tile.free === wanted),
    );
    tileOf(game, covered.id).click();
    expect(game.state.tray).to.eql([]);
    const placeOf = () => JSON.stringify(tileOf(game, free.id).getBoundingClientRect());
    const before = placeOf();
    await click(tileOf(game, free.id));
    await still(game);
    expect(tileOf(game, free.id).getBoundingClientRect().top).to.be.above(
      part(game, 'tray').getBoundingClientRect().top,
    );
    await click(part(game, 'undo'));
    await still(game);
    expect(placeOf()).to.equal(before);
  });

  it('shows the uses left of each skill, and offers a rescue from a lost game', async () => {
    const game = await tiles('no-save level="6" shuffles="2"');
    await click(part(game, 'shuffle'));
    await game.updateComplete;
    expect(['shuffle', 'push-out', 'undo'].map((name) => textOf(part(game, name)))).to.eql([
      '1',
      '1',
      '1',
    ]);
    lose(game);
    await choose(game, 'Push out');
    expect([game.status, game.state.shelf.length]).to.eql(['playing', 3]);
    await still(game);
    await click(tileOf(game, game.state.shelf[0].id));
    expect(game.state.shelf).to.have.length(2);
    lose(game);
    expect(textOf(await dialogOf(game)))
      .to.contain('Undo')
      .and.not.contain('Push out');
  });

  it('is played by keys and gamepad, and says what is picked', async () => {
    const game = await tiles('no-save level="2"');
    game.focus();
    await press('ArrowUp');
    const name = await until(() => announced(game));
    const first = part(game, 'cursor').getBoundingClientRect();
    await press('Enter');
    await until(() => announced(game).startsWith(`Picked ${name}. Tray, 1 of 7: ${name}.`));
    expect(part(game, 'cursor').getBoundingClientRect()).to.not.eql(first);
    await plugInGamepad().tap(0);
    expect(game.state.tray).to.have.length(2);
  });

  it('says so when no pick can win', async () => {
    const game = await tiles('no-save level="6" tray="3" shuffles="0" push-outs="0"');
    const free = game.state.tiles.filter((tile) => tile.free);
    for (const { id } of [free[0], free.find(({ kind }) => kind !== free[0].kind)])
      game.play({ pick: id });
    expect(await game.hint()).to.equal(null);
    await until(() => textOf(part(game, 'caption')).includes('No winning pick'));
  });

  it('takes a host’s layout and faces, which are never markup', async () => {
    const layout = JSON.stringify(Array.from({ length: 8 }, (_, x) => ({ x, y: 0, layer: 0 })));
    const game = await tiles(`no-save layout='${layout}' kinds="3"`);
    const src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
    game.faces = ['<img onerror=x>', { src, label: 'Teapot' }, { text: '★', label: 'Star' }];
    await game.updateComplete;
    expect([
      parts(game, 'tile').length,
      textOf(part(game, 'tile-0')),
      part(game, 'tile-1').querySelector('img').alt,
    ]).to.eql([9, '<img onerror=x>', 'Teapot']);
    expect(textOf(game.shadowRoot.querySelector('[role=group]'))).to.contain('Star');
    for (const [faces, cause] of [
      ['a b', /too few faces: 2 for 3/],
      ['a, b, a', /same face/],
      ['["a",', /not valid JSON/],
      [{ 0: 'a', 1: 'b', 2: {} }, /kind 2 has neither/],
    ]) {
      game.faces = faces;
      await game.updateComplete;
      expect(game.heard('game-error').at(-1).message).to.match(cause);
      expect(part(game, 'tile-0').querySelector('svg')).to.not.equal(null);
    }
  });

  it('reads faces as they are pasted, and leaves their texts as they are', async () => {
    const game = await tiles('no-save level="1"');
    const texts = ['Tom’s', 'a, b: .5', 'Café'];
    const json = JSON.stringify(texts);
    for (const faces of [
      `\`\`\`json\n${json}\n\`\`\``,
      `// Our products\r\n${json};`,
      json.normalize('NFD'),
      `[“Tom’s”, { text: 'a, b: .5' }, "Café",]`,
    ]) {
      game.faces = faces;
      await game.updateComplete;
      expect(
        [0, 1, 2].map((kind) => textOf(part(game, `tile-${kind}`))),
        faces,
      ).to.eql(texts);
    }
  });

  it('sets a short text face on one line, however wide its letters', async () => {
    const game = await tiles('no-save level="1" faces="Mg WOW <3"');
    for (const kind of [0, 1, 2]) {
      const face = part(game, `tile-${kind}`).querySelector('span');
      expect(face.offsetHeight).to.be.below(1.5 * parseFloat(getComputedStyle(face).fontSize));
    }
  });

  it('keeps every stage’s tiles 32 px wide in a 320 px box, with art and a name of its own', async () => {
    await setViewport({ width: 800, height: 600 });
    const game = await tiles('no-save level="1" lang="ja" style="width:320px"');
    const stages = new Set();
    for (let level = 1; level <= 8; level++) {
      await Object.assign(game, { level }).ready;
      expect(part(game, 'tile').getBoundingClientRect().width).to.be.at.least(32);
      stages
        .add(textOf(part(game, 'board')).match(/ステージ\d：(\P{ASCII}+)/u)[1])
        .add(part(game, 'tile-0').innerHTML);
    }
    expect(stages.size).to.equal(16);
  });
});
