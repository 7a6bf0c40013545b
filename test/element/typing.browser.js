// The kit's letters and keypad, ranking by moves, and what the real-time example is built on.
import { sendKeys } from '@web/test-runner-commands';
import { defineGame } from 'arcade-elements/kit';
import { expect } from 'chai';
import { rules as dropRules } from '../../examples/number-drop/number-drop.js';
import { rules } from '../../examples/word-guess/word-guess.js';
import {
  add,
  announced,
  click,
  devtools,
  dialogOf,
  listen,
  mount,
  part,
  parts,
  press,
  replace,
  textOf,
  until,
} from '../support/elements.js';

const word = (words, attributes = '') =>
  mount('word-guess', `no-save words="${words}" ${attributes}`);
const typed = async (game) => (await game.updateComplete, parts(game, 'tile').map(textOf).join(''));
const marksOf = (game) =>
  game.state.tries.map(({ marks }) => marks.map((mark) => mark[0]).join(''));
const compose = (text) =>
  devtools('Input.imeSetComposition', {
    text,
    selectionStart: text.length,
    selectionEnd: text.length,
  });

describe('a game that takes letters', () => {
  it('loses none to a shortcut of its own or of the page', async () => {
    const game = await word('paper');
    const heard = [];
    listen(document, 'keydown', ({ key }) => heard.push(key));
    await click(part(game, 'board'));
    await press('Backspace', 'Backspace');
    await sendKeys({ type: 'wasdp' });
    await press('Enter');
    await sendKeys({ type: 'Papex' });
    await press('Backspace', 'r', 'Enter');
    expect([game.replay().moves, game.outcome]).to.eql([['wasdp', 'paper'], 'won']);
    expect([game.heard('game-pause'), heard.filter((key) => key.length === 1)]).to.eql([[], []]);
  });

  it('takes the page’s keys when asked to, but none from a field of the host’s', async () => {
    const game = await word('paper', 'keys="page"');
    const field = add('<input>').firstElementChild;
    await click(field);
    await sendKeys({ type: 'pads' });
    await press('Backspace');
    field.blur();
    await sendKeys({ type: 'pa' });
    expect([field.value, await typed(game)]).to.eql(['pad', 'pa']);
  });

  it('takes what a dead key or an input method composes, once it is done', async () => {
    const game = await word('ながれぼし, épées');
    game.focus();
    await compose('´');
    await devtools('Input.insertText', { text: 'é' });
    await compose('なg');
    expect(await typed(game)).to.equal('é');
    await devtools('Input.insertText', { text: 'なか\u3099 1´' });
    expect(await typed(game)).to.equal('éなが');
  });

  it('has a keypad in the words’ own alphabet, whose keys bear marks', async () => {
    const game = await word('Слово;&#10;СЛОВО');
    const keys = () => parts(game, 'key');
    expect(keys().map((key) => key.ariaLabel ?? textOf(key))).to.have.members([
      ...'влос',
      'Enter',
      'Erase',
    ]);
    for (const letter of 'волосс') await click(keys().find((key) => textOf(key) === letter));
    await click(part(game, 'confirm'));
    expect(marksOf(game)).to.eql(['nnnnn']);
    expect(announced(game)).to.match(/^в elsewhere in the word, о/);
    expect(keys().filter((key) => key.part.contains('near'))).to.have.length(4);
  });
});

describe('the word game', () => {
  it('owes each letter of the answer once, and refuses a short or repeated guess', async () => {
    const game = await word('apple');
    expect(['puppy', 'puppy', 'app', 'ALLEY'].map((guess) => game.play(guess))).to.eql([
      true,
      false,
      false,
      true,
    ]);
    expect(marksOf(game)).to.eql(['naraa', 'rnana']);
  });

  it('names a word that does not fit', async () => {
    expect((await word('apple pear')).heard('game-error')[0].message).to.contain('"pear" is not');
  });

  it('ranks the fewest moves of a win, and shares its squares', async () => {
    const game = await word('apple', 'share');
    const results = [];
    for (const misses of [2, 6, 3, 1]) {
      game.newGame();
      for (const letter of 'bcdfgh'.slice(0, misses)) game.play(letter.repeat(5));
      game.play('apple');
      results.push([game.best, textOf(await dialogOf(game))]);
    }
    expect(results.map(([best]) => best)).to.eql([3, 3, 3, 2]);
    expect(results[1][1]).to.contain('The word was “apple”');
    expect(results[3][1]).to.match(/2 moves ?New record/);
    await click(await until(() => part(game, 'share')));
    const { text } = await until(() => game.heard('game-share')[0]);
    expect(text).to.contain('Won in 2 moves\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩');
  });
});

describe('the kit', () => {
  const plain = {
    strings: { title: 'Plain', howToKeys: 'Keys.' },
    view: () => ({ outline: () => '' }),
  };

  it('gives a game its own languages, beneath the host’s texts', async () => {
    const languages = {
      de: { title: 'Schlicht' },
      pt: async () => ({ default: { title: 'Simples' } }),
    };
    defineGame({ ...plain, tag: 'own-words', rules: { ...rules, id: 'own-words' }, languages });
    const game = await mount('own-words', 'no-save lang="pt-BR"');
    const title = () => textOf(game.shadowRoot.querySelector('.title'));
    expect(title()).to.equal('Simples');
    game.lang = 'de';
    await until(() => title() === 'Schlicht');
    game.strings = { title: 'Meins' };
    await until(() => title() === 'Meins');
  });

  it('names a bad rankBy', () => {
    expect(() => defineGame({ ...plain, rules: { ...rules, rankBy: 'speed' } })).to.throw(
      '"speed"',
    );
  });

  it('lets time pass from the first move, and puts faces on values', async () => {
    const game = await mount('number-drop', 'no-save seed="a" faces="A, B, C, D"');
    const { row } = game.state;
    await until(() => /^[A-D]$/.test(textOf(game.shadowRoot.querySelector('.board b'))));
    expect(game.replay().lastTick).to.equal(0);
    game.play(0);
    await until(() => game.state.row < row);
    expect(dropRules.advance(game.state, 1000)[1]).to.be.below(1000);
  });

  it('searches in a worker, and finds the same where there can be none', async () => {
    const url = new URL('../../examples/number-drop/drops.js', import.meta.url);
    const request = { columns: [[2], [4], [16, 8], []], values: [8], row: 5 };
    const { searchIn } = await import('arcade-elements/kit');
    const sent = [];
    const { postMessage } = Worker.prototype;
    replace(Worker.prototype, 'postMessage', function (message) {
      sent.push(message.name);
      postMessage.call(this, message);
    });
    const search = searchIn(url);
    expect([await search('bestColumn', request), sent.at(-1)]).to.eql([2, 'bestColumn']);
    expect(await search('worst', request).catch(String)).to.contain('no search named worst');
    replace(window, 'Worker', undefined);
    expect(await searchIn(url)('bestColumn', request)).to.equal(2);
  });
});
