import { defineGame, flag, hints, html, oneOf, opponent } from 'arcade-elements/kit';
import { expect } from 'chai';
import { rules } from '../../examples/four-in-a-row/four-in-a-row.js';
import { games } from '../../tools/catalogue.js';
import {
  announced,
  click,
  dialogOf,
  mount,
  part,
  parts,
  plugInGamepad,
  press,
  replace,
  sleep,
  textOf,
  until,
} from '../support/elements.js';
import { playSome } from '../support/play.js';

const four = (attributes = '') => mount('four-in-a-row', `seed="a" level="1" ${attributes}`);
const movesOf = (game) => game.replay().moves;
const plain = {
  rules,
  strings: { title: 'Plain', howToKeys: 'Keys.' },
  view: () => ({ outline: () => '' }),
};

describe('an outside game', () => {
  it('plays by pointer, keys and gamepad, and its opponent answers', async () => {
    const game = await four('no-save');
    await click(parts(game, 'column')[0]);
    expect(game.play(1)).to.equal(false);
    await until(() => movesOf(game).length === 2);
    await press('ArrowRight', 'Enter');
    await until(() => movesOf(game).length === 4);
    const pad = plugInGamepad();
    for (const button of [15, 0]) await pad.tap(button);
    expect(movesOf(game).filter((_, index) => index % 2 === 0)).to.eql([0, 1, 2]);
    expect(
      game
        .heard('game-move')
        .slice(0, 2)
        .map(({ by }) => by),
    ).to.eql(['player', 'ai']);
  });

  it('is saved, undone with the reply, exported and watched', async () => {
    const game = await four();
    game.play(await game.hint());
    await until(() => movesOf(game).length === 2 && announced(game).startsWith('Computer'));
    game.remove();
    const [again, other] = [await four(), await four('no-save')];
    const save = JSON.parse(await again.exportSave());
    await other.importSave(JSON.stringify(save));
    expect([again.state, other.state]).to.eql([game.state, game.state]);
    const state = { ...save.state, score: 500 };
    expect(await other.importSave(JSON.stringify({ ...save, state })).catch(String)).to.contain(
      'do not lead',
    );
    expect(
      await other.importSave(JSON.stringify({ ...save, state, origin: state })).catch(String),
    ).to.contain('cannot be checked');
    await click(part(again, 'undo'));
    expect(movesOf(again)).to.eql([]);
    await again.watch(game.replay());
    await until(() => parts(again, 'disc').length === 2);
  });

  it('has our texts in the page’s language, and its own in English', async () => {
    const game = await four('no-save lang="de" paused');
    expect(textOf(await dialogOf(game))).to.contain('Pausiert');
    expect(textOf(part(game, 'toolbar'))).to.contain('Four in a Row Punkte');
  });

  it('is offered by a menu, even if it is defined later, as is one of ours under another tag', async () => {
    const menu = await mount(
      'mode-menu',
      'sound="none" no-save',
      '<four-in-a-row></four-in-a-row><late-game></late-game><own-puzzle size="5"></own-puzzle>',
    );
    menu.showMenu();
    await until(() => part(menu, 'card'));
    defineGame({ ...plain, tag: 'late-game', rules: { ...rules, id: 'late' } });
    customElements.define('own-puzzle', class extends customElements.get('game-2048') {});
    await until(() => parts(menu, 'card').length === 3);
    expect(parts(menu, 'card').map((card) => textOf(card.querySelector('b')))).to.eql([
      'Four in a Row',
      'Plain',
      '2048',
    ]);
    expect(textOf(part(menu, 'card'))).to.contain('Drop, block and line up');
    await menu.select('own-puzzle');
    expect([menu.currentGame.variant, menu.currentGame.noSave]).to.eql(['size=5', true]);
  });

  it('runs any number of features side by side, each with its attribute, method and button', async () => {
    const counter = (name) => ({
      settings: { [name]: flag },
      methods: [`${name}Count`],
      create({ read }) {
        let count = 0;
        const tool = { part: name, label: name, icon: 'M4 12h16', action: () => count++ };
        return {
          [`${name}Count`]: () => count,
          tools: (usual) => (read({ [name]: flag })[name] ? [tool, ...usual] : usual),
          aside: () => html`<i>${name}</i>`,
        };
      },
    });
    defineGame({ ...plain, tag: 'many-features', features: ['red', 'green', 'blue'].map(counter) });
    const game = await mount('many-features', 'no-save red blue');
    await click(part(game, 'blue'));
    expect([game.redCount(), game.blueCount(), part(game, 'green')]).to.eql([0, 1, null]);
    expect(game.shadowRoot.querySelectorAll('.root > i')).to.have.length(3);
  });

  for (const [change, cause] of [
    [{ tag: 'Four' }, 'needs a tag in lower case with a hyphen'],
    [{ view: {} }, 'needs a view(context) function'],
    [{ strings: { title: 'Plain' } }, 'needs the text strings.howToKeys'],
    [{ controls: ['enter'] }, 'has the control "enter"'],
    [{ rules: { ...rules, options: { score: flag } } }, 'option or method named score'],
    [{ rules: { ...rules, options: { sound: oneOf(['a']) } } }, 'option or method named sound'],
    [{ rules: undefined }, 'rules must be an object'],
  ]) {
    it(`is refused when it ${cause}`, () =>
      expect(() => defineGame({ ...plain, ...change })).to.throw(cause));
  }
});

describe('a subclass', () => {
  const COMMON_NAMES =
    `show draw game session text events load settings surface code prompt announce tools press
    caption reader language states changed watcher feedback view context spec run`.split(/\s+/);

  for (const { tag } of [...games, { tag: 'mode-menu' }, { tag: 'score-board' }]) {
    it(`of <${tag}> has every name to itself that the manifest and Lit do not use`, async () => {
      const Base = customElements.get(tag);
      const { modules } = await (await fetch('/custom-elements.json')).json();
      const { members } = modules.find((module) => module.declarations[0].tagName === tag)
        .declarations[0];
      const inherited = new Set(members.map(({ name }) => name));
      const ours = [Object.keys(await mount(tag, 'no-save'))];
      let prototype = Base.prototype;
      for (
        ;
        !Object.hasOwn(prototype, 'render') || !Object.hasOwn(prototype, 'connectedCallback');
        prototype = Object.getPrototypeOf(prototype)
      )
        ours.push(Object.getOwnPropertyNames(prototype));
      const isLits = (name) =>
        name in prototype ||
        /^_|^(renderOptions|renderRoot|isUpdatePending|hasUpdated|enableUpdating)$/.test(name);
      expect(ours.flat().filter((name) => !inherited.has(name) && !isLits(name))).to.eql([
        'log',
        'heard',
      ]);

      class Own extends Base {}
      for (const name of COMMON_NAMES)
        Own.prototype[name] = () => expect.fail(`${name}() was called.`);
      customElements.define(`own-${tag}`, Own);
      const element = await mount(`own-${tag}`, 'no-save');
      if (!element.play) return void expect(part(element, 'panel')).to.not.equal(null);
      playSome(element, 1);
      element.end();
      expect(await dialogOf(element)).to.not.equal(null);
      expect(part(element, 'board').childElementCount).to.be.above(0);
    });
  }
});

describe('a search of an outside game that throws', () => {
  let made = 0;

  /** Gives the game, how often the search has run, and what the page was told of. */
  async function throwing(error) {
    const seen = { calls: 0, reported: [] };
    const search = () => {
      seen.calls++;
      throw error;
    };
    const tag = `throwing-game-${made++}`;
    const features = [hints({ suggest: search }), opponent({ choose: search, paceMs: () => 0 })];
    defineGame({ ...plain, tag, features });
    replace(window, 'reportError', (reported) => seen.reported.push(reported));
    return { game: await mount(tag, 'no-save'), seen };
  }

  it('is reported as itself, and is not run again for the same position', async () => {
    const error = TypeError('board.at is not a function');
    const { game, seen } = await throwing(error);
    expect(await game.hint()).to.equal(null);
    game.play(0);
    await until(() => part(game, 'notice')?.textContent.includes('The computer could not move.'));
    dispatchEvent(new Event('online'));
    game.label = 'Drawn again';
    await sleep(100);
    expect([seen.calls, seen.reported, game.heard('game-error')]).to.eql([2, [error, error], []]);
    game.newGame();
    await game.updateComplete;
    expect(part(game, 'notice')).to.equal(null);
  });

  it('is tried again if it is a file of its own that did not load', async () => {
    const missing = '/no-such-engine.js';
    const { game, seen } = await throwing(await import(missing).catch((error) => error));
    game.play(0);
    await click(await until(() => part(game, 'retry')));
    await until(() => seen.calls > 1);
    expect([seen.reported, game.heard('game-error')[0].code]).to.eql([[], 'load-failed']);
  });
});
