import { expect } from 'chai';
import { choicesMade } from '../../src/platform/storage/choices.ts';
import { storedRecords } from '../support/database.js';
import {
  click,
  mount,
  part,
  press,
  replace,
  sleep,
  trackFetches,
  until,
} from '../support/elements.js';
import { playSome, playToEnd } from '../support/play.js';

const roomy = (attributes = '') => mount('game-2048', `size="8" seed="a" ${attributes}`);
const contexts = new Set();
let tones;

/** How many tones an action starts. */
async function tonesOf(action) {
  await sleep(100);
  tones = 0;
  await action();
  await sleep(500);
  return tones;
}

/** Gives the device these voices, and returns the lines that are spoken. */
function withVoices(...voices) {
  const spoken = [];
  const listed = voices.map((lang) => ({
    lang: lang.replace('remote ', ''),
    localService: !lang.startsWith('remote'),
  }));
  replace(window, 'speechSynthesis', {
    getVoices: () => listed,
    speak: ({ text }) => spoken.push(text),
    cancel() {},
  });
  replace(window, 'SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  return spoken;
}

describe('sound', () => {
  beforeEach(() => {
    const { start } = OscillatorNode.prototype;
    replace(OscillatorNode.prototype, 'start', function (...args) {
      tones++;
      contexts.add(this.context);
      return start.apply(this, args);
    });
  });

  it('is neither made nor fetched before a gesture', async () => {
    const fetched = trackFetches();
    const game = await roomy('sound="effects music voice"');
    game.focus();
    expect(await tonesOf(() => playSome(game, 3))).to.equal(0);
    expect(fetched(/audio|sound-/)).to.eql([]);
    await press('ArrowLeft', 'ArrowUp');
    await until(() => tones > 0 && fetched(/audio|sound-/).length > 0);
  });

  it('keeps to the sound attribute and to muted', async () => {
    for (const [attributes, isHeard] of [
      ['', true],
      ['sound=" NONE "', false],
      ['muted', false],
    ]) {
      const game = await roomy(`no-save ${attributes}`);
      expect((await tonesOf(() => playSome(game, 1))) > 0, attributes).to.equal(isHeard);
      expect(part(game, 'mute') === null).to.equal(attributes.includes('NONE'));
    }
  });

  it('holds the player’s mute choice across games and visits', async () => {
    const [game, other] = [await roomy(), await mount('ball-pool')];
    await click(part(game, 'mute'));
    await until(
      async () =>
        other.hasAttribute('muted') && (await storedRecords()).some(([key]) => key === 'muted'),
    );
    expect(part(game, 'mute').getAttribute('aria-pressed')).to.equal('true');
    choicesMade.clear();
    expect((await roomy('save-key="later"')).muted).to.equal(true);
  });

  it('plays one music loop in one context, and none while paused', async () => {
    const [first, second] = [
      await roomy('no-save sound="music" style="height:250px"'),
      await roomy('no-save sound="music" style="height:250px"'),
    ];
    const { setInterval, clearInterval } = window;
    const loops = new Set();
    replace(window, 'setInterval', (...args) => [...loops.add(setInterval(...args))].at(-1));
    replace(window, 'clearInterval', (id) => (loops.delete(id), clearInterval(id)));
    for (const game of [first, second]) playSome(game, 1);
    await until(() => loops.size > 0);
    first.pause();
    await sleep(300);
    expect(loops.size).to.equal(1);
    second.pause();
    await until(() => loops.size === 0);
    second.resume();
    await until(() => loops.size === 1);
    second.remove();
    await until(() => loops.size === 0);
    expect(contexts.size).to.equal(1);
  });

  for (const [lang, voices, lines] of [
    ['en', ['en-US', 'zh-CN', 'ja-JP'], ['Game start!', 'New score!', 'Game start!', 'Game over…']],
    ['zh-TW', ['en-US', 'zh-CN'], ['游戏开始了哦！', 'New score!', '游戏开始了哦！', 'Game over…']],
    ['ja', ['ja-JP', 'remote en-US'], ['失敗しました']],
  ]) {
    it(`speaks with local voices, preferring ${lang}`, async () => {
      const spoken = withVoices(...voices);
      const game = await mount(
        'game-2048',
        `no-save size="3" seed="a" sound="voice" lang="${lang}"`,
      );
      for (const step of [
        () => game.focus(),
        () => playToEnd(game),
        () => game.newGame(),
        () => playToEnd(game),
      ])
        await tonesOf(step);
      expect(spoken).to.eql(lines);
    });
  }

  it('plays a jingle where no voice fits, and a host’s recording in place of a cue', async () => {
    withVoices('remote en-US');
    const game = await roomy('no-save sound="voice"');
    expect(await tonesOf(() => game.focus())).to.be.above(0);
    const played = [];
    replace(HTMLMediaElement.prototype, 'play', async function () {
      played.push(this.getAttribute('src'));
    });
    Object.assign(game, {
      sound: 'effects music',
      sounds: { move: 'data:,move', merge: 'data:,move', music: 'data:,music' },
    });
    expect(await tonesOf(() => playSome(game, 1))).to.equal(0);
    expect(played).to.have.members(['data:,move', 'data:,music']);
  });
});
