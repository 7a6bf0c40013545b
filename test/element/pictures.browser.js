import { expect } from 'chai';
import { radiusOf } from '../../src/games/ball-pool/measures.ts';
import { newBall } from '../../src/games/ball-pool/simulation.ts';
import { contrast } from '../support/colour.js';
import {
  announced,
  click,
  dialogOf,
  mount,
  part,
  parts,
  press,
  textOf,
  trackFetches,
  until,
} from '../support/elements.js';
import { poolScreenshot } from '../support/screenshot.js';

/** A magenta disc in a clear field, with no size of its own. */
const BUN = '/test/fixtures/pictures/sticky-bun.svg';
/** Four times as wide as high: green on the left and blue on the right. */
const BAGUETTE = '/test/fixtures/pictures/baguette.svg';

const FRUITS =
  'Cherry Strawberry Grapes Lemon Orange Apple Peach Coconut Pineapple Melon Watermelon'.split(' ');

const find = (game, query) => game.shadowRoot.querySelector(query);
const strip = (game) => [...(part(game, 'strip')?.children ?? [])].map(({ title }) => title);
const reached = (game) => find(game, '.strip [aria-current]')?.title;
const errors = (game) => game.heard('game-error');

async function dressed(...args) {
  const game = await mount(...args);
  await until(() => part(game, 'strip'));
  await game.updateComplete;
  return game;
}

/** Lays balls in the pool, each given as a value, a place and an angle. They stay until a move is made. */
async function lay(game, ...given) {
  const save = JSON.parse(await game.exportSave());
  const balls = given.map(([value, x, y, angle = 0], index) => ({
    ...newBall(index + 1, value, x, y, radiusOf(value, save.state)),
    angle,
  }));
  const state = { ...save.state, balls, nextId: balls.length + 1 };
  await game.importSave(JSON.stringify({ ...save, state, origin: state }));
  await game.updateComplete;
}

/** Water of one plain colour, so that whatever is in it stands out. */
function flood(game, colour) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.tank { background: ${colour} !important } .tank::before { display: none }`);
  game.shadowRoot.adoptedStyleSheets = [...game.shadowRoot.adoptedStyleSheets, sheet];
}

const hasLoaded = (game, query, count) =>
  [...game.shadowRoot.querySelectorAll(query)].filter(({ complete }) => complete).length === count;

/** Gives the name of the pure colour that the pool shows at a place, if it is one. */
async function huesOf(game) {
  const colourAt = await poolScreenshot(game);
  return (x, y) => {
    const key = colourAt(x, y).map((byte) => (byte > 235 ? 1 : byte < 20 ? 0 : '?'));
    return { 101: 'magenta', '010': 'green', '001': 'blue' }[key.join('')];
  };
}

describe('faces', () => {
  it('cost a game without them no fetch', async () => {
    const fetched = trackFetches();
    for (const tag of ['game-2048', 'race-2048', 'ball-pool', 'triple-tiles']) {
      const game = await mount(tag, 'no-save');
      await game.updateComplete;
      expect(part(game, 'strip')).to.equal(null);
    }
    expect(fetched(/faces|dress|fruit/)).to.eql([]);
  });

  it('show on the tiles, and name them in the strip, the goal, the speech and the result', async () => {
    const faces = `faces="${BUN}, <b>Roll</b>, ${BAGUETTE}"`;
    const game = await dressed(
      'game-2048',
      `no-save target="8" board="2|2|4/X|X|X/X|X|X" ${faces}`,
    );
    await until(() => part(game, 'tile-2').querySelector('img'));
    await until(() => part(game, 'strip').querySelectorAll('img').length === 2);
    expect(part(game, 'tile-4').querySelector('span').textContent).to.equal('<b>Roll</b>');
    expect(strip(game)).to.eql(['sticky bun', '<b>Roll</b>', 'baguette']);
    expect(reached(game)).to.equal('<b>Roll</b>');
    expect(textOf(find(game, 'tbody tr'))).to.match(/^sticky bun ?sticky bun ?<b>Roll<\/b>$/);

    game.focus();
    await press('ArrowLeft');
    expect(announced(game)).to.contain('Made <b>Roll</b>.');
    expect(textOf(part(game, 'caption'))).to.equal('Goal: baguette');
    await press('ArrowLeft');
    expect(reached(game)).to.equal('baguette');
    await until(() => textOf(part(game, 'dialog')).includes('You reached baguette.'));
    await game.showHelp();
    expect(textOf(await dialogOf(game))).to.contain('Reach baguette');
    expect(errors(game)).to.eql([]);
  });

  for (const tag of ['game-2048', 'race-2048', 'ball-pool']) {
    it(`come and go in <${tag}> with no change to its run or its size`, async () => {
      const game = await mount(tag, 'no-save seed="a"');
      const facts = () => [game.variant, game.replay(), game.offsetHeight, game.log.length];
      const before = facts();
      game.faces = { 2: 'A', 2048: 'Z' };
      await until(() => strip(game).length > 0);
      expect(strip(game).join()).to.equal('A,4,8,16,32,64,128,256,512,1024,Z');
      game.skin = 'fruit';
      await until(() => strip(game)[1] === 'Strawberry');
      expect(strip(game)).to.eql(['A', ...FRUITS.slice(1, -1), 'Z']);
      expect(facts()).to.eql(before);
      const [inner, outer] = [part(game, 'card'), game].map((one) => one.getBoundingClientRect());
      expect(inner.height).to.be.at.most(outer.height + 1);

      Object.assign(game, { faces: undefined, skin: 'numbers' });
      await until(() => !part(game, 'strip'));
      await game.updateComplete;
      expect(find(game, '.face')).to.equal(null);
      expect(textOf(find(game, '.play > .unseen'))).to.not.match(/Cherry|Strawberry|\bA\b/);
      expect(facts()).to.eql(before);
    });
  }

  it('leave the number where a picture is missing, and the host hears once', async () => {
    const game = await dressed('game-2048', 'no-save board="2|X|X/X|X|X/X|X|X" faces="/gone.png"');
    await until(() => errors(game).length > 0);
    game.faces = ['/gone.png', BUN];
    game.play('right');
    await until(() => find(game, '.strip img'));
    expect(part(game, 'tile-2').querySelector('.face')).to.equal(null);
    expect(strip(game).slice(0, 2)).to.eql(['2', 'sticky bun']);
    expect(game.shadowRoot.textContent).not.to.contain('gone');
    expect(errors(game).map(({ code, message }) => [code, message])).to.eql([
      ['load-failed', 'The picture "/gone.png" did not load.'],
    ]);
  });

  it('that cannot be read give numbers, and one error with the cause', async () => {
    const game = await mount('ball-pool', `no-save faces='{"3": "a"}'`);
    await until(() => errors(game).length > 0);
    game.play({ drop: 100 });
    await game.updateComplete;
    expect(errors(game)).to.have.length(1);
    expect(errors(game)[0].message).to.contain('"3" is no value');
    expect(part(game, 'strip')).to.equal(null);
  });

  it('are pictures on the tiles of <triple-tiles> too', async () => {
    const game = await mount('triple-tiles', `no-save level="1" faces="${BUN} ${BAGUETTE} C"`);
    const picture = await until(() => part(game, 'tile-0')?.querySelector('img'));
    expect([picture.getAttribute('src'), picture.alt]).to.eql([BUN, 'sticky bun']);
  });

  it('lie whole on a ball, as large as they can, and turn with it', async () => {
    const game = await dressed('ball-pool', `no-save faces='{256: "${BUN}", 512: "${BAGUETTE}"}'`);
    await lay(game, [256, 80, 250], [512, 100, 500], [512, 300, 500, Math.PI / 2]);
    await until(() => hasLoaded(game, '.pile img', 3));
    const hueAt = await huesOf(game);
    // The disc's clear margin is left out: it fills most of a radius of 67.
    expect([hueAt(80 - 55, 250), hueAt(80, 250 + 55)]).to.eql(['magenta', 'magenta']);
    const along = (x, [across, down]) =>
      [-66, 66].map((far) => hueAt(x + across * far, 500 + down * far));
    expect(along(100, [1, 0])).to.eql(['green', 'blue']);
    expect(along(300, [0, 1])).to.eql(['green', 'blue']);
    // It is neither stretched nor blown up and cut.
    expect(hueAt(90, 500 - 25)).to.equal(undefined);
  });
});

describe('the fruit skin', () => {
  it('fills each ball’s circle, and names it', async function () {
    this.timeout(90_000);
    const game = await dressed('ball-pool', 'no-save skin=" Fruit "');
    expect(strip(game)).to.eql(FRUITS);
    expect(textOf(find(game, '.play > .unseen'))).to.match(/Holding (Cherry|Strawberry|Grapes)/);
    flood(game, '#00f');
    for (const [step, name] of FRUITS.entries()) {
      const radius = radiusOf(2 ** (step + 1), game.state);
      await lay(game, [2 ** (step + 1), 290, 400]);
      const hueAt = await huesOf(game);
      const hueRound = (distance, turn) =>
        hueAt(290 + distance * Math.sin(turn), 400 + distance * Math.cos(turn));
      for (let turn = 0; turn < 6.28; turn += 0.4)
        expect(hueRound(radius * 0.97 - 2.5, turn), name).to.not.equal('blue');
      expect(hueRound(radius + 4, 0), name).to.equal('blue');
      expect(reached(game)).to.equal(name);
    }
  });

  it('starts at the smallest tile, and is on both boards of the race', async () => {
    const game = await dressed('game-2048', 'no-save skin="fruit" start-value="8" target="32"');
    expect(strip(game)).to.eql(FRUITS.slice(0, 3));
    for (const face of game.shadowRoot.querySelectorAll('.face > svg')) {
      const [drawn, room] = [face, face.closest('li, .tile')].map((one) =>
        one.getBoundingClientRect(),
      );
      expect(drawn.height / room.height).to.be.within(0.4, 1);
      expect(drawn.width / drawn.height).to.be.within(0.9, 1.1);
    }
    const race = await dressed('race-2048', 'no-save skin="fruit"');
    expect(parts(race, 'tile').map((tile) => !!tile.querySelector('svg'))).to.eql(
      Array(4).fill(true),
    );
  });

  it('can be picked by the player, which keeps the run and lasts while it is listed', async () => {
    const game = await mount('game-2048', 'choose="skin"');
    game.play(game.legalMoves()[0]);
    const before = game.replay();
    await click(await until(() => part(game, 'settings')));
    await click(await until(() => find(game, '[data-option=skin] [value=fruit]')));
    await until(() => strip(game)[0] === 'Cherry');
    expect(game.heard('game-options')).to.eql([
      { game: '2048', options: game.options, skin: 'fruit' },
    ]);
    expect([game.replay(), game.heard('game-start').length]).to.eql([before, 1]);
    expect(game.hasAttribute('skin')).to.equal(false);
    game.remove();

    const later = await dressed('game-2048', 'choose="all"');
    later.choose = 'size';
    await until(() => !part(later, 'strip'));
  });

  it('is passed on by a menu to the games that have it', async () => {
    const games = '<ball-pool></ball-pool><game-reversi></game-reversi>';
    const menu = await mount('mode-menu', 'no-save choose="skin"', games);
    const passed = () => [...menu.children].map((game) => game.getAttribute('choose')).join();
    await until(() => passed() === 'skin,none');
    expect(errors(menu)).to.eql([]);
  });
});

describe('the pool’s scenery', () => {
  it('takes a dropper and a backdrop, and gives them back', async () => {
    const game = await mount('ball-pool', `no-save dropper="${BAGUETTE}" backdrop="${BUN}"`);
    await until(() => hasLoaded(game, '.tank img', 2));
    const hueAt = await huesOf(game);
    expect([hueAt(160, 64), hueAt(240, 64), hueAt(240, 300)]).to.eql(['green', 'blue', 'magenta']);
    expect(find(game, '.hull').checkVisibility()).to.equal(false);
    await game.showHelp();
    expect(textOf(await dialogOf(game))).to.not.contain('submarine');
    game.removeAttribute('dropper');
    game.removeAttribute('backdrop');
    await until(() => find(game, '.hull').checkVisibility() && !find(game, '.tank img'));
  });

  it('has a line and an aim that show on any colour', async () => {
    const game = await mount('ball-pool', 'no-save');
    for (const grey of [0, 128, 255]) {
      const water = `rgb(${grey},${grey},${grey})`;
      flood(game, water);
      const colourAt = await poolScreenshot(game);
      for (const [x, y] of [
        [40, 123],
        [193, 300],
      ]) {
        const contrasts = Array.from({ length: 196 }, (_, at) =>
          contrast(`rgb(${colourAt(x + (at % 14), y + Math.floor(at / 14))})`, water),
        );
        expect(Math.max(...contrasts), `at ${x} on ${grey}`).to.be.above(3);
      }
    }
  });

  it('keeps the hue of a host’s water', async () => {
    const game = await mount('ball-pool', 'no-save style="--arcade-board: #fff3d6"');
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    const { backgroundImage } = getComputedStyle(find(game, '.tank'));
    const colours = backgroundImage.split('linear-gradient')[1].match(/\w+\([^()]*\)/g);
    expect(colours).to.have.length(3);
    for (const colour of colours) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
      const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
      expect(red > green && green > blue + 10, colour).to.equal(true);
    }
  });
});
