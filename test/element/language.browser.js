import { registerLanguage } from 'arcade-elements/languages';
import { expect } from 'chai';
import {
  add,
  announced,
  dialogOf,
  mount,
  part,
  sleep,
  textOf,
  trackFetches,
  until,
} from '../support/elements.js';

const scoreLabel = (game) => textOf(part(game, 'score').firstElementChild);

describe('languages', () => {
  it('fetch nothing for English', async () => {
    const fetched = trackFetches();
    const tables = /languages.(de|ja|zh)/;
    const game = await mount('game-2048', 'lang="en-GB"');
    await sleep(100);
    expect(fetched(tables)).to.eql([]);
    game.lang = 'ja';
    await until(() => fetched(tables).length === 1);
  });

  for (const [lang, label] of Object.entries({
    'zh-CN': '撤销',
    zh: '撤销',
    'zh-TW': '復原',
    'zh-Hant': '復原',
    zh_HK: '復原',
    'zh-Hans-HK': '撤销',
    'zh-cmn-Hans': '撤销',
    'zh-cmn-Hant-TW': '復原',
    'zh-yue': '復原',
    'de-DE-x': 'Rückgängig',
    JA: '元に戻す',
    'de-AT': 'Rückgängig',
    'fr-CA': 'Annuler le coup',
    nl: 'Undo',
    '!?': 'Undo',
  })) {
    it(`resolve ${lang}`, async () => {
      const game = await mount('game-2048', `no-save undos="unlimited" lang="${lang}"`);
      expect(part(game, 'undo').title).to.equal(label);
    });
  }

  it('follow an ancestor’s lang live, across a shadow root, for numbers and announcements too', async () => {
    const page = add('<div></div>');
    const game = await mount('game-2048', 'no-save board="1024 1024 ./. . ./. . ." target="4096"');
    page.firstChild.attachShadow({ mode: 'open' }).append(game);
    page.lang = 'de';
    await until(() => scoreLabel(game) === 'Punkte');
    game.play('left');
    await until(() => announced(game).endsWith('Punktestand 2.048.'));
    game.end();
    expect(textOf(await dialogOf(game))).to.contain('Spiel vorbei 2.048');
    page.lang = 'en';
    await until(() => textOf(part(game, 'score')) === 'Score 2,048');
  });

  it('can be added by the host, with a key of one game taking precedence', async () => {
    const game = await mount('game-2048', 'no-save lang="nl"');
    game.strings = { score: 'Punten', title: 'Spel', '2048.title': 'Verdubbel' };
    await game.updateComplete;
    expect(textOf(part(game, 'toolbar'))).to.contain('Verdubbel Punten 0 Best');
  });

  it('can be registered for the whole page, with plurals and a direction', async () => {
    const [game, board] = [
      await mount('game-2048', 'no-save undos="2" lang="he-IL"'),
      await mount('score-board', 'lang="he"'),
    ];
    const keys = (await (await fetch('/docs/strings.md')).text()).matchAll(/^\| `(\w+)`/gm);
    registerLanguage('HE', Object.fromEntries(Array.from(keys, ([, key]) => [key, 'טקסט'])));
    registerLanguage('he', {
      direction: 'rtl',
      undoLeft: { two: 'שניים', other: 'עוד {count}' },
      'score-board.scores': 'שיאים',
    });
    await until(
      () =>
        part(game, 'undo').title === 'שניים' && textOf(part(board, 'panel')).startsWith('שיאים'),
    );
    expect(part(game, 'card').closest('[lang]').lang).to.equal('he-IL');
    expect(['toolbar', 'board'].map((name) => getComputedStyle(part(game, name)).direction)).to.eql(
      ['rtl', 'ltr'],
    );
    game.undos = 3;
    await game.ready;
    expect(part(game, 'undo').title).to.equal('עוד 3');
  });

  it('can be amended for one region, above our own table and below an element’s strings', async () => {
    registerLanguage('de-CH', { title: 'Spiel', score: 'Pünkt' });
    const [swiss, german] = [
      await mount('game-2048', 'no-save lang="de-CH"'),
      await mount('game-2048', 'no-save lang="de"'),
    ];
    swiss.strings = { score: 'Eigen' };
    await swiss.updateComplete;
    expect(textOf(part(swiss, 'toolbar'))).to.match(/^Spiel Eigen 0 Rekord/);
    expect(textOf(part(german, 'toolbar'))).to.match(/^2048 Punkte/);
    expect(() => registerLanguage('French', {})).to.throw('Bad language tag "French"');
    expect(() => registerLanguage('fr')).to.throw('must be an object');
  });
});
