// Takes each element through its screens, and finds there all that the first release promised.
import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import { listen, mount, part, press, replace, until } from '../support/elements.js';
import { playSome, playToEnd } from '../support/play.js';

const released = (await (await fetch('/test/fixtures/released-surface/0.1.0.txt')).text()).split(
  '\n',
);

/** Notes what elements of one tag show and send. */
class Witness {
  seen = new Set(['tag']);

  constructor(tag) {
    this.tag = tag;
    this.promised = released
      .filter((line) => line.startsWith(`<${tag}> `) && !line.includes(' text '))
      .map((line) => line.slice(tag.length + 3));
    for (const type of this.#names('event'))
      listen(document, type, ({ target }) => target.localName === tag && this.#add('event', type));
  }

  get missing() {
    return this.promised.filter((line) => !this.seen.has(line));
  }

  async mount(attributes = '') {
    const element = await mount(this.tag, attributes);
    for (const name of element.constructor.observedAttributes) this.#add('attribute', name);
    for (const name of this.#names('field')) if (name in element) this.#add('field', name);
    for (const name of this.#names('method'))
      if (typeof element[name] === 'function') this.#add('method', name);
    await this.look(element);
    return element;
  }

  async look(element) {
    await element.updateComplete;
    this.glance(element);
  }

  glance(element) {
    const root = element.shadowRoot;
    const all = (selector) => [...root.querySelectorAll(selector)];
    for (const name of all('[part]').flatMap((node) => [...node.part])) this.#add('part', name);
    for (const { name } of all('slot')) this.#add('slot', name || '(default)');
    for (const name of this.#names('state'))
      if (element.matches(`:state(${name})`)) this.#add('state', name);
    const styles = [
      ...root.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules].map((r) => r.cssText)),
      ...all('[style]').map(({ style }) => style.cssText),
    ].join();
    for (const name of this.#names('css-property'))
      if (styles.includes(`var(${name.replace('<value>', '')}`)) this.#add('css-property', name);
  }

  /** Looks until a part has been on show. */
  waitFor(element, name) {
    return until(() => (this.glance(element), part(element, name)), 18_000);
  }

  #add(kind, name) {
    this.seen.add(`${kind} ${name}`);
  }

  #names(kind) {
    return this.promised.flatMap((line) => (line.startsWith(`${kind} `) ? line.split(' ')[1] : []));
  }
}

/** The attributes of a game that is quickly won, and the way to win it. */
const WINS = {
  2048: ['target="4" board="2 2 #/. . ./. . ."', (game) => game.play('left')],
  'race-2048': ['target="8" seed="a"', (game) => playOwnSide(game)],
  'triple-tiles': ['', (game) => game.state.plan.forEach((pick) => game.play({ pick }))],
  reversi: [`position="-OX${'X'.repeat(61)} X"`, (game) => game.play('a1')],
  'ball-pool': ['', importWonPool],
};

function playOwnSide(race) {
  while (!race.outcome) race.play(race.legalMoves()[0]);
}

async function importWonPool(pool) {
  const save = JSON.parse(await pool.exportSave());
  const state = { ...save.state, won: true };
  await pool.importSave(JSON.stringify({ ...save, state, origin: state, best: 4 }));
  pool.play({ drop: 100 });
}

const OWN_SCREENS = {
  async 'triple-tiles'(witness, won) {
    won.newGame();
    await won.ready;
    playSome(won, 1);
    part(won, 'new-game').click();
    await witness.waitFor(won, 'first-stage');
  },
  async reversi(witness) {
    const played = createGame('reversi', { seed: 'a', size: 6 });
    const game = await witness.mount(`size="6" moves="${playToEnd(played).join('')}"`);
    (await witness.waitFor(game, 'review')).click();
    await witness.waitFor(game, 'mistake');
  },
};

describe('all that was released is there', () => {
  for (const { id, tag } of games) {
    it(`in <${tag}>`, async () => {
      const witness = new Witness(tag);
      const early = document.createElement(tag);
      document.body.append(early);
      early.performUpdate();
      witness.glance(early);
      early.remove();

      const game = await witness.mount('no-save seed="a" undos="3" keys="bad"');
      game.focus();
      await press('ArrowUp');
      // A quick search is over between two looks, so each state is looked at as it is set.
      const { add } = CustomStateSet.prototype;
      const restore = replace(CustomStateSet.prototype, 'add', function (state) {
        add.call(this, state);
        witness.glance(game);
      });
      await game.hint?.();
      restore();
      await witness.look(game);
      playSome(game, 1);
      for (const step of ['pause', 'resume', 'end']) {
        game[step]();
        await witness.look(game);
      }
      await game.watch(game.replay());
      await witness.look(game);

      const [attributes, win] = WINS[id];
      const won = await witness.mount(`no-save ${attributes}`);
      await win(won);
      await witness.look(won);
      await OWN_SCREENS[id]?.(witness, won);
      expect(witness.missing).to.eql([]);
    });
  }

  it('in <mode-menu>', async () => {
    const witness = new Witness('mode-menu');
    const menu = await witness.mount('no-save keys="bad"');
    part(menu, 'about').click();
    await witness.waitFor(menu, 'back');
    menu.showMenu();
    await witness.waitFor(menu, 'card');
    await menu.select('2048');
    expect(witness.missing).to.eql([]);
  });

  it('in <score-board>', async () => {
    const witness = new Witness('score-board');
    const game = await mount('game-2048', 'id="followed" no-save');
    const board = await witness.mount('for="followed" limit="bad"');
    playSome(game, 20);
    game.end();
    for (const name of ['name', 'entry']) await witness.waitFor(board, name);
    expect(witness.missing).to.eql([]);
  });
});
