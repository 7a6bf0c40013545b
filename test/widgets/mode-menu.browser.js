import { expect } from 'chai';
import { listSaves } from '../../src/entries/saves.ts';
import { choicesMade } from '../../src/platform/storage/choices.ts';
import { games } from '../../tools/catalogue.js';
import { denyStorage, storedRecords } from '../support/database.js';
import {
  click,
  listen,
  mount,
  part,
  parts,
  plugInGamepad,
  press,
  sleep,
  textOf,
  until,
} from '../support/elements.js';
import { playSome } from '../support/play.js';

const menuOf = (attributes = '', content = '') =>
  mount('mode-menu', `sound="none" ${attributes}`, content);
const focused = (element) => element.shadowRoot.activeElement?.part.value;
const isShown = (element) => element.getClientRects().length > 0;
const cardsOf = (menu) =>
  parts(menu, 'card').map((card) => ({
    name: textOf(card.querySelector('b')),
    text: textOf(card),
    card,
  }));
const menuButton = (game, slot) => [...game.children].find((child) => child.slot === slot);

async function openModes(menu) {
  await click(part(menu, 'play'));
  return until(() => part(menu, 'card') && cardsOf(menu));
}

describe('<mode-menu>', () => {
  it('offers the usual games with pictures, or the games that are named', async () => {
    const menu = await menuOf();
    const cards = await openModes(menu);
    expect(cards).to.have.length(games.filter(({ isOptIn }) => !isOptIn).length);
    for (const { card, text } of cards) {
      expect(card.querySelector('svg').childElementCount).to.be.above(2);
      expect(text).to.contain('New game').and.not.contain('Continue');
    }
    menu.games = ' Reversi,game-2048 ';
    await menu.updateComplete;
    expect(cardsOf(menu).map(({ name }) => name)).to.eql(['Reversi', '2048']);
    menu.games = 'chess';
    await until(() => menu.heard('game-error')[0]?.message.includes('any of 2048'));
    expect([menu.children.length, await storedRecords()]).to.eql([0, []]);
  });

  it('says how to play, with the host’s text, in the page’s language', async () => {
    const menu = await menuOf('lang="de" games="2048"', '<p slot="about">Ours</p>');
    expect(isShown(menu.firstChild)).to.equal(false);
    await click(part(menu, 'about'));
    await until(() => isShown(menu.firstChild));
    expect(textOf(part(menu, 'panel')))
      .to.contain('Spielregeln')
      .and.contain('Erreiche 2048');
  });

  for (const [slot, prepare] of Object.entries({
    actions: () => {},
    paused: (game) => game.pause(),
    over: (game) => game.end(),
  })) {
    it(`is reached again from a game’s ${slot} slot, with the game kept`, async () => {
      const menu = await menuOf('games="2048"');
      await menu.select('2048');
      const game = menu.currentGame;
      playSome(game, 20);
      const { state, best } = game;
      prepare(game);
      await game.updateComplete;
      await click(menuButton(game, slot));
      await until(() => part(menu, 'card'));
      expect([isShown(game), game.state]).to.eql([false, state]);
      expect(cardsOf(menu)[0].text).to.contain(`Best ${best}`);
      await until(() => focused(menu) === `button ${slot === 'over' ? 'new-game' : 'continue'}`);
      await press('Enter');
      await until(() => focused(game) === 'board');
      expect([game.paused, game.state === state]).to.eql([false, slot !== 'over']);
    });
  }

  it('continues a game of an earlier visit, or starts anew', async () => {
    const earlier = await mount('game-2048', 'save-key="k"');
    playSome(earlier, 20);
    earlier.remove();
    for (const [button, score] of [
      ['continue', earlier.score],
      ['new-game', 0],
    ]) {
      const menu = await menuOf('games="2048" save-key="k"');
      await openModes(menu);
      await click(part(menu, button));
      if (button === 'new-game') {
        await until(() => textOf(part(menu, 'card')).includes('will be lost'));
        await click(part(menu, 'new-game'));
      }
      await until(() => menu.currentGame?.state);
      expect([menu.currentGame.score, menu.currentGame.best]).to.eql([score, earlier.best]);
      menu.remove();
    }
  });

  it('offers its children by label, passes settings on, and lets their own stand', async () => {
    const menu = await menuOf(
      'theme="dark" keys="page" save-key="k" muted',
      '<game-2048 label="Small" size="3"></game-2048><game-2048 label="<i>Large</i>" size="6" theme="light"></game-2048>',
    );
    const [small, large] = menu.children;
    expect((await openModes(menu)).map(({ name }) => name)).to.eql(['Small', '<i>Large</i>']);
    expect([small.theme, large.theme, large.keys, large.sound]).to.eql([
      'dark',
      'light',
      'page',
      'none',
    ]);
    expect(small.muted).to.equal(true);
    await menu.select('<i>Large</i>');
    await press('ArrowLeft', 'ArrowUp');
    expect([isShown(small), isShown(large)]).to.eql([false, true]);
    expect([small.replay().moves.length, large.replay().moves.length > 0]).to.eql([0, true]);
    await until(async () => (await listSaves()).length === 2);
    expect((await listSaves()).map(({ key }) => key)).to.eql(['k', 'k']);
    large.remove();
    await until(() => cardsOf(menu).length === 1);
    expect([large.children.length, large.hasAttribute('keys')]).to.eql([0, false]);
  });

  it('loses no game to a bare select(), and continues a campaign that has no move at its new stage', async () => {
    const menu = await menuOf('games="triple-tiles"');
    await menu.select('triple-tiles');
    const game = menu.currentGame;
    const [first, ...rest] = game.state.plan;
    game.play({ pick: first });
    await menu.select('triple-tiles');
    for (const pick of rest) expect(game.play({ pick })).to.equal(true);
    game.newGame();
    menu.showMenu();
    await until(() => part(menu, 'continue'));
  });

  it('leaves a game that is not on show idle', async () => {
    const menu = await menuOf('no-save');
    await menu.select('ball-pool');
    const pool = menu.currentGame;
    pool.play('shake');
    await menu.select('2048');
    await sleep(300);
    const { state } = pool;
    await sleep(400);
    expect([pool.state === state, state.cooldown > 0, await storedRecords()]).to.eql([
      true,
      true,
      [],
    ]);
  });

  it('lets the host cancel a choice, and names a game that it lacks', async () => {
    const menu = await menuOf('games="2048"');
    const heard = [];
    listen(document, 'mode-select', (event) => (heard.push(event.detail), event.preventDefault()));
    await openModes(menu);
    await click(part(menu, 'new-game'));
    expect(await menu.select('2048', { resume: true })).to.equal(false);
    expect([heard, menu.currentGame]).to.eql([
      [
        { game: '2048', resume: false },
        { game: '2048', resume: true },
      ],
      null,
    ]);
    expect(await menu.select('chess').catch(String)).to.contain('this menu offers 2048');
  });

  it('works by keys, with the focus where it should be', async () => {
    const menu = await menuOf('games="2048 reversi"');
    part(menu, 'play').focus();
    for (const [keys, landing] of [
      [['ArrowDown', 'Enter'], ''],
      [['Escape'], 'button about'],
      [['ArrowUp', 'Enter'], 'button new-game'],
    ]) {
      await press(...keys);
      await until(() => focused(menu) === landing);
    }
    await press('ArrowDown', 'Enter');
    await until(
      () => menu.currentGame?.localName === 'game-reversi' && focused(menu.currentGame) === 'board',
    );
  });

  it('works by gamepad, into a game and back', async () => {
    const menu = await menuOf('games="2048" no-save');
    const pad = plugInGamepad();
    await pad.tap(0);
    await until(() => focused(menu) === 'button new-game');
    await pad.tap(0);
    await until(() => menu.currentGame?.state);
    await pad.whenReadBy(2);
    for (const button of [9, 13, 0]) await pad.tap(button);
    await until(() => part(menu, 'card'));
  });

  it('lets the player switch each kind of sound, for later visits too', async () => {
    const menu = await mount('mode-menu', 'games="2048"');
    const positions = (one) =>
      parts(one, 'button').flatMap((button) => button.getAttribute('aria-checked') ?? []);
    expect(positions(menu)).to.eql(['true', 'true', 'true']);
    await click(part(menu, 'music'));
    await menu.select('2048');
    expect(menu.currentGame.sound).to.equal('effects voice');
    choicesMade.clear();
    const later = await mount('mode-menu');
    await until(() => positions(later).join() === 'true,false,true');
  });

  it('works from memory where storage is denied', async () => {
    denyStorage();
    const menu = await menuOf('games="2048"');
    await openModes(menu);
    await menu.select('2048');
    playSome(menu.currentGame, 20);
    menu.showMenu();
    await until(() => cardsOf(menu)[0]?.text.match(/Best \d+.*Continue/));
  });
});

describe('a menu’s words', () => {
  it('are true of a daily, whose card has one picture', async () => {
    const menu = await menuOf('seed="daily" games="triple-tiles reversi"');
    menu.showMenu();
    await until(() => cardsOf(menu)[0]?.text.includes('One deal a day'));
    await until(() => textOf(part(menu, 'panel')).startsWith('Today'));
    await sleep(300);
    expect(cardsOf(menu).map(({ card }) => card.querySelectorAll('.cover svg').length)).to.eql([
      1, 1,
    ]);
  });

  it('name a choice that none of its games has, once, and the rest is passed on', async () => {
    const menu = await menuOf('games="2048" choose="size nonsense Pool-Width skin"');
    await menu.select('2048');
    expect(menu.heard('game-error').map(({ code, message }) => [code, message])).to.eql([
      [
        'bad-attribute',
        '<mode-menu> choose="size nonsense Pool-Width skin": none of its games has the option "nonsense". The games get only the names that they know.',
      ],
    ]);
    expect(menu.currentGame.getAttribute('choose')).to.equal('size skin');
  });
});
