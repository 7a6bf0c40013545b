import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { add, announced, dialogOf, mount, part, textOf, until } from '../support/elements.js';

const scoreLabel = (game) => textOf(part(game, 'score').firstElementChild);
const blanksOf = (text) => (text.match(/{\w+}/g) ?? []).sort();

describe('languages', () => {
  it('fetch nothing for English', async () => {
    await mount('game-2048', 'lang="en-GB"');
    expect(
      performance.getEntriesByType('resource').filter(({ name }) => name.includes('/locales/')),
    ).to.eql([]);
  });

  for (const [lang, label] of Object.entries({
    'zh-CN': '撤销',
    zh: '撤销',
    'zh-TW': '復原',
    'zh-Hant': '復原',
    zh_HK: '復原',
    'zh-Hans-HK': '撤销',
    JA: '元に戻す',
    'de-AT': 'Rückgängig',
    fr: 'Undo',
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
    const game = await mount('game-2048', 'no-save lang="fr"');
    game.strings = { score: 'Points', title: 'Jeu', '2048.title': 'Doubler' };
    await game.updateComplete;
    expect(textOf(part(game, 'toolbar'))).to.contain('Doubler Points 0 Best');
  });

  for (const folder of [
    ...games.map((game) => `games/${game.folder}/view`),
    'widgets/mode-menu',
    'widgets/score-board',
  ]) {
    it(`keep every blank of ${folder}`, async () => {
      const { strings, locales } = await import(`../../src/${folder}/strings.ts`);
      expect(Object.keys(locales)).to.have.members(['zh-Hans', 'zh-Hant', 'ja', 'de']);
      for (const fetch of Object.values(locales)) {
        const { default: table } = await fetch();
        for (const [key, english] of Object.entries(strings))
          expect(blanksOf(table[key]), key).to.eql(blanksOf(english));
      }
    });
  }
});
