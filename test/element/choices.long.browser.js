import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { blockStorage, putRecord, storedRecords } from '../support/database.js';
import {
  choose,
  click,
  create,
  dialogOf,
  mount,
  part,
  parts,
  press,
  textOf,
  trackFetches,
  until,
} from '../support/elements.js';
import { playSome, playToEnd } from '../support/play.js';

const group = (game, name) => game.shadowRoot.querySelector(`[data-option="${name}"]`);
const value = (game, name, wanted) => group(game, name).querySelector(`[value="${wanted}"]`);
const offered = (game) =>
  [...game.shadowRoot.querySelectorAll('[data-option]')].map(({ dataset }) => dataset.option);

async function openSettings(game) {
  await click(part(game, 'settings'));
  await until(() => part(game, 'option'));
}

async function pick(game, name, wanted) {
  await click(value(game, name, wanted));
  await game.ready;
  await game.updateComplete;
}

async function nextVisit(game, attributes) {
  game.remove();
  return mount(game.localName, attributes);
}

async function clearStage(game) {
  while (!game.outcome) game.play(await game.hint());
  await game.updateComplete;
}

describe('choose', () => {
  it('is off by default, and then fetches nothing', async () => {
    const fetched = trackFetches();
    const game = await mount('game-2048');
    playSome(game, 3);
    await game.updateComplete;
    expect(part(game, 'settings')).to.equal(null);
    expect(fetched(/choices|panel|guide/)).to.eql([]);
    expect(game.options).to.include({ size: 4, target: 2048 });
  });

  it('keeps a save and a best for each variant, and shows where a game is waiting', async () => {
    const game = await mount('game-2048', 'choose="size"');
    playSome(game, 12);
    const { state, best } = game;
    await openSettings(game);
    expect(offered(game)).to.eql(['size']);
    await pick(game, 'size', 5);
    expect([game.variant, game.state.board.length, game.best]).to.eql(['size=5', 5, 0]);
    expect(game.heard('game-options')).to.eql([{ game: '2048', options: game.options }]);
    await until(() => textOf(value(game, 'size', 4)).includes('A game is waiting'));
    expect(textOf(value(game, 'size', 5))).to.equal('5×5');
    await pick(game, 'size', 4);
    expect([game.state, game.best]).to.eql([state, best]);
    await choose(game, 'Continue');
    expect(await dialogOf(game)).to.equal(null);
  });

  it('keeps the choice by save key, and only while it is listed', async () => {
    let game = await mount('game-2048', 'choose=" Size, DIFFICULTY" size="3"');
    expect(game.options.size).to.equal(3);
    await openSettings(game);
    await pick(game, 'size', 6);
    game = await nextVisit(game, 'choose="size" size="3"');
    expect(game.heard('game-start')).to.have.length(1);
    expect(game.options.size).to.equal(6);
    for (const [choosable, size] of [
      ['difficulty', 3],
      ['all', 6],
      ['none', 3],
    ]) {
      game.choose = choosable;
      await game.ready;
      expect(game.options.size, choosable).to.equal(size);
    }
    game = await nextVisit(game, 'choose="size" save-key="other"');
    expect(game.options.size).to.equal(4);
  });

  it('names a game that is two choices away, and leads back to it', async () => {
    const game = await mount('game-reversi', 'choose="all" opponent="human"');
    playSome(game, 2);
    const { state } = game;
    await openSettings(game);
    await pick(game, 'size', 6);
    await pick(game, 'rules', 'free');
    const way = await until(() => part(game, 'waiting'));
    expect(textOf(way)).to.match(/A game is waiting ?8×8 · Standard/);
    await click(way);
    await game.ready;
    expect(game.state).to.eql(state);
  });

  it('stores nothing under no-save', async () => {
    const game = await mount('game-2048', 'choose no-save');
    await openSettings(game);
    await pick(game, 'difficulty', 'hard');
    expect(game.variant).to.equal('obstacles=1&undos=0');
    expect(value(game, 'difficulty', 'hard').ariaPressed).to.equal('true');
    await pick(game, 'difficulty', 'easy');
    expect(game.variant).to.equal('size=5');
    await pick(game, 'difficulty', 'normal');
    expect(game.variant).to.equal('');
    expect(await storedRecords()).to.eql([]);
  });

  it('passes over a stored choice that is not sound', async () => {
    await putRecord(['2048', 'default', 'chosen options'], { size: 99, target: 512, seed: 'x' });
    const game = await mount('game-2048', 'choose="all"');
    expect(game.variant).to.equal('target=512');
    expect(game.options.seed).to.not.equal('x');
  });

  it('plays while storage is slow, and takes up the choice when it comes', async () => {
    await putRecord(['2048', 'default', 'chosen options'], { size: 5 });
    const release = await blockStorage();
    const game = await mount('game-2048', 'choose="all"');
    expect(game.options.size).to.equal(4);
    release();
    await until(() => game.options?.size === 5);
  });

  it('reports a name that is no option, once, and offers nothing', async () => {
    const game = await mount('game-2048', 'choose="size seed"');
    await game.updateComplete;
    expect(game.heard('game-error').map(({ code }) => code)).to.eql(['bad-attribute']);
    expect(game.heard('game-error')[0].message).to.include('any of undos, time-limit, size');
    expect(part(game, 'settings')).to.equal(null);
  });

  it('leaves out what the rules would ignore, and works by keyboard', async () => {
    const game = await mount('game-reversi', 'choose="all"');
    await openSettings(game);
    expect(offered(game)).to.eql(['opponent', 'level', 'player', 'size', 'rules']);
    expect(game.shadowRoot.querySelector('.dialog input')).to.equal(null);
    value(game, 'opponent', 'human').focus();
    await press('Enter');
    await until(() => !group(game, 'level'));
    expect(game.shadowRoot.activeElement).to.equal(value(game, 'opponent', 'human'));
    await press('Escape');
    expect(await dialogOf(game)).to.equal(null);
    expect(game.shadowRoot.activeElement).to.equal(part(game, 'board'));
    expect(game.variant).to.equal('opponent=human');
  });

  for (const { tag } of games)
    it(`gives every value of <${tag}> a game that starts`, async function () {
      // Reversi has some thirty values, and each is a real click and a new save.
      this.timeout(60_000);
      const game = await mount(
        tag,
        `choose="all" no-save ${tag === 'triple-tiles' ? 'level="1"' : ''}`,
      );
      await openSettings(game);
      // Sudoku's four difficulties and four counts of undos need no second page.
      const isSudoku = tag === 'game-sudoku';
      if (!isSudoku) await click(game.shadowRoot.querySelector('.more'));
      const variants = new Set();
      for (const name of offered(game).reverse())
        for (const { value: wanted } of group(game, name)?.querySelectorAll('button') ?? []) {
          const button = value(game, name, wanted);
          if (!button || button.disabled) continue;
          button.click();
          await game.ready;
          await game.updateComplete;
          expect(value(game, name, wanted).ariaPressed, `${name}=${wanted}`).to.equal('true');
          variants.add(game.variant);
        }
      expect(variants.size).to.be.above(isSudoku ? 6 : 9);
      expect(game.heard('game-error')).to.eql([]);
    });

  it('starts afresh in a variant whose last game was finished', async () => {
    const game = await mount('game-2048', 'choose="size" size="3"');
    playToEnd(game);
    await openSettings(game);
    await pick(game, 'size', 4);
    await choose(game, 'Play');
    await openSettings(game);
    await pick(game, 'size', 3);
    await choose(game, 'Play');
    expect([game.status, game.score, game.best > 0]).to.eql(['playing', 0, true]);
  });
});

describe('the next level', () => {
  const WON = `position="${'X'.repeat(62)}O- X"`;
  async function win(attributes) {
    const game = await mount('game-reversi', `${WON} ${attributes}`);
    game.play('h8');
    await game.updateComplete;
    expect(game.outcome).to.equal('won');
    return game;
  }

  it('is offered first after a win, and is kept', async () => {
    const game = await win('choose="level" level="2"');
    expect(parts(game, 'dialog')[0].querySelector('.choices button')).to.equal(
      part(game, 'next-level'),
    );
    await click(part(game, 'next-level'));
    await game.ready;
    expect([game.options.level, game.status]).to.eql([3, 'playing']);
    expect((await nextVisit(game, 'choose="level"')).options.level).to.equal(3);
  });

  for (const attributes of ['', 'choose="size"', 'choose level="6"', 'choose opponent="human"'])
    it(`is not offered with ${attributes || 'no choice'}`, async () => {
      expect(part(await win(attributes), 'next-level')).to.equal(null);
    });
});

describe('the stage map', () => {
  const open = (game) =>
    [...group(game, 'level').querySelectorAll('button:enabled')].map((one) => Number(one.value));

  it('opens the stages that were reached, and going back loses nothing', async () => {
    let game = await mount('triple-tiles', 'choose="level"');
    await openSettings(game);
    expect(open(game)).to.eql([1]);
    await press('Escape');
    await clearStage(game);
    const best = game.best;
    await choose(game, 'Next stage');
    await game.ready;
    game.play(game.legalMoves()[0]);
    const { state } = game;
    await openSettings(game);
    expect(open(game)).to.eql([1, 2]);
    expect(textOf(value(game, 'level', 1))).to.include(`Best ${best}`);
    await pick(game, 'level', 1);
    expect([game.options.level, game.status, await dialogOf(game)]).to.eql([1, 'playing', null]);

    game = await nextVisit(game, 'choose="level"');
    expect(game.options.level).to.equal(1);
    await openSettings(game);
    expect(open(game)).to.eql([1, 2]);
    expect(textOf(value(game, 'level', 2))).to.include('A game is waiting');
    await pick(game, 'level', 2);
    expect(game.state).to.eql(state);
    expect(game.heard('game-error')).to.eql([]);
  });

  it('keeps a game of stage 1 while another stage is played', async () => {
    const game = await mount('triple-tiles', 'choose="all"');
    await clearStage(game);
    await choose(game, 'Next stage');
    await game.ready;
    await openSettings(game);
    await pick(game, 'level', 1);
    playSome(game, 2);
    const { state } = game;
    for (const level of [2, 1]) {
      await openSettings(game);
      await pick(game, 'level', level);
    }
    expect([game.state, game.heard('game-error')]).to.eql([state, []]);
  });

  it('leads back to the campaign from one under other rules', async () => {
    const game = await mount('triple-tiles', 'choose="all"');
    await clearStage(game);
    await choose(game, 'Next stage');
    await game.ready;
    playSome(game, 1);
    const { state } = game;
    await openSettings(game);
    await click(game.shadowRoot.querySelector('.more'));
    await pick(game, 'tray', 5);
    expect(game.variant).to.equal('tray=5');
    await click(await until(() => part(game, 'waiting')));
    await game.ready;
    expect(game.state).to.eql(state);
  });

  it('keeps the next stage open when a cleared one is played again', async () => {
    let game = await mount('triple-tiles', 'choose="level"');
    await clearStage(game);
    await openSettings(game);
    await pick(game, 'level', 1);
    expect([game.options.level, game.status]).to.eql([1, 'playing']);
    game = await nextVisit(game, 'choose="level"');
    await openSettings(game);
    expect(open(game)).to.eql([1, 2]);
  });
});

describe('choices in a menu', () => {
  const cardsOf = async (menu) => {
    menu.showMenu();
    await until(() => part(menu, 'card'));
    return parts(menu, 'card');
  };

  it('are on for its own games, and a card follows them at the next visit', async () => {
    let menu = await mount('mode-menu', 'games="2048"');
    await menu.select('2048');
    const game = menu.currentGame;
    await openSettings(game);
    await pick(game, 'size', 5);
    expect(textOf((await cardsOf(menu))[0]))
      .to.match(/5×5.*New game/)
      .and.not.include('Continue');
    await menu.select('2048');
    playSome(game, 15);
    const { state, best } = game;

    menu = await nextVisit(menu, 'games="2048"');
    const [card] = await cardsOf(menu);
    await until(() => textOf(card).includes('5×5'));
    expect(textOf(card)).to.include(`Best ${best}`);
    await click(part(menu, 'continue'));
    await until(() => menu.currentGame?.state);
    expect(menu.currentGame.state).to.eql(state);
  });

  it('reach a host’s children only when asked, each with the names that it has', async () => {
    const menu = create('mode-menu', '', '<game-2048></game-2048><ball-pool></ball-pool>');
    await menu.ready;
    const passed = () => [...menu.children].map((child) => child.getAttribute('choose'));
    expect(passed()).to.eql([null, null]);
    menu.choose = 'size level';
    await menu.updateComplete;
    expect(passed()).to.eql(['size', 'none']);
    expect(menu.heard('game-error')).to.eql([]);
  });

  it('tell children of one game apart', async () => {
    const children = ['', 'size="6"', 'difficulty="hard"', 'seed="7"'];
    const menu = create(
      'mode-menu',
      '',
      children.map((one) => `<game-2048 ${one}></game-2048>`).join(''),
    );
    const cards = await cardsOf(menu);
    await until(() => textOf(cards[1]).includes('6×6') && textOf(cards[2]).includes('Hard'));
    const lookOf = (card) =>
      getComputedStyle(card.querySelector('.picture')).filter +
      card.querySelector('.inset')?.innerHTML;
    expect(new Set(cards.map(lookOf)).size).to.equal(4);
  });
});

describe('How to play', () => {
  for (const { tag } of games)
    it(`of <${tag}> opens only when asked, with illustrated steps and the controls`, async () => {
      const game = await mount(tag);
      expect(await dialogOf(game)).to.equal(null);
      part(game, 'new-game').focus();
      await press('Tab', 'Enter');
      const dialog = await until(() => part(game, 'dialog'));
      expect(dialog.querySelectorAll('li:has(svg)').length).to.be.within(3, 4);
      expect(textOf(dialog.querySelector('.controls'))).to.match(/arrow/i);
      const { state } = game;
      await press('ArrowDown', 'ArrowLeft');
      expect(game.state).to.eql(state);
      await choose(game, 'Got it');
      expect(await dialogOf(game)).to.equal(null);
    });

  it('holds a pool still while it is open', async () => {
    const game = await mount('ball-pool');
    game.play(game.legalMoves()[0]);
    await game.showHelp();
    await game.updateComplete;
    const { state } = game;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    expect(game.state).to.equal(state);
    await choose(game, 'Got it');
    await until(() => game.state !== state);
  });
});

describe('in a box of 740 by 300', () => {
  for (const { tag } of games)
    it(`the board of <${tag}> has nine tenths of the height, and all else is inside`, async () => {
      const game = await mount(tag, 'style="width:740px;max-width:none;height:300px"');
      const [box, board, caption, toolbar] = [
        game,
        ...['board', 'caption', 'toolbar'].map((name) => part(game, name)),
      ].map((node) => node.getBoundingClientRect());
      expect(board.height).to.be.at.least(270);
      expect(caption.right).to.be.at.most(board.left);
      expect(Math.min(caption.left, toolbar.left)).to.be.at.least(box.left);
      expect(Math.max(caption.bottom, board.bottom)).to.be.at.most(box.bottom);
    });
});
