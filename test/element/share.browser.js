import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { setDate } from '../support/clock.js';
import {
  click,
  dialogOf,
  mount,
  part,
  replace,
  sleep,
  textOf,
  until,
} from '../support/elements.js';

async function finished(tag, attributes) {
  const game = await mount(tag, attributes);
  game.play(game.legalMoves()[0]);
  game.end();
  await game.updateComplete;
  return game;
}

const failWith = (name) => () => Promise.reject(new DOMException('No.', name));

beforeEach(() => setDate('2027-01-12T12:00Z'));

describe('a shared text', () => {
  for (const { tag } of games)
    it(`of <${tag}> has its number, streak, squares and link`, async () => {
      const game = await finished(
        tag,
        'label="Ours" seed="daily" first-day="2027-01-01" share="/p"',
      );
      const [name, result, streak, ...rest] = (await game.shareText()).split('\n');
      expect([name, streak, rest.pop()]).to.eql(['Ours #12', '🔥 1-day streak', `${origin}/p`]);
      // Only a win has a time.
      expect(result).to.contain(tag === 'game-sudoku' ? 'Not won' : game.score);
      expect(rest.join('')).to.match(/^[⬛⬜🟥🟧🟨🟩🟦🟪]+$/u);
    });

  for (const [written, link] of [
    ['news.example/2048', 'https://news.example/2048'],
    ['www.news.example', 'https://www.news.example/'],
    ['daily.html?from=share', new URL('daily.html?from=share', location).href],
    ['v1.2/play', new URL('v1.2/play', location).href],
  ])
    it(`reads the address ${written} as a person means it`, async () => {
      const game = await finished('game-2048', `share="${written}"`);
      expect((await game.shareText()).split('\n').pop()).to.equal(link);
    });

  it('links to the page without the marks of how the player came to it', async () => {
    const { href } = location;
    const game = await finished('game-2048', 'share');
    history.replaceState(null, '', '/p?utm_source=letter&id=a%20b&fbclid=Iw1&gad_source=1#games');
    const text = await game.shareText().finally(() => history.replaceState(null, '', href));
    expect(text.split('\n').pop()).to.equal(`${origin}/p?id=a%20b#games`);
  });

  it('says if help was used, and links to the page unless a sound address is given', async () => {
    const game = await mount('game-2048', 'share="javascript:alert(1.5)"');
    game.play(game.legalMoves()[0]);
    expect(await game.shareText()).not.to.contain('With help');
    game.undo();
    game.end();
    expect(await game.shareText())
      .to.contain('With help')
      .and.contain(location.href);
    expect([part(game, 'share'), game.heard('game-error').length]).to.eql([null, 1]);
  });
});

describe('the Share button', () => {
  it('opens the device’s sheet, and tells the host unless that is cancelled', async () => {
    const game = await finished('game-2048', 'share attempts="1"');
    const sent = [];
    replace(navigator, 'share', (data) =>
      sent.push(data) > 1 ? undefined : sleep(400).then(failWith('AbortError')),
    );
    expect((await dialogOf(game)).querySelector('button')).to.equal(part(game, 'share'));
    for (const count of [1, 2]) {
      await click(part(game, 'share'));
      await until(() => sent.length === count);
      await sleep(count === 1 ? 450 : 0);
    }
    const text = await game.shareText();
    expect([sent[1], game.heard('game-share')]).to.eql([{ text }, [{ game: '2048', text }]]);
  });

  it('else copies and says so, and at last shows the text', async () => {
    const game = await finished('game-2048', 'share');
    const copied = [];
    replace(navigator, 'share', failWith('NotAllowedError'));
    replace(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    await click(part(game, 'share'));
    await until(() => textOf(part(game, 'share')) === 'Copied ✓');
    expect(copied).to.eql([await game.shareText()]);

    replace(navigator, 'clipboard', undefined);
    replace(document, 'execCommand', () => false);
    await click(part(game, 'share'));
    expect((await until(() => game.shadowRoot.querySelector('textarea'))).value).to.equal(
      copied[0],
    );
    expect((await dialogOf(game)).innerText).to.contain('Copy your result from this field.');
  });

  it('copies where the device has nothing to share to', async () => {
    const game = await finished('game-2048', 'share');
    const copied = [];
    replace(navigator, 'share', failWith('AbortError'));
    replace(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    await click(part(game, 'share'));
    await until(() => textOf(part(game, 'share')) === 'Copied ✓');
    expect([copied, game.heard('game-share').length]).to.eql([[await game.shareText()], 1]);
  });
});
