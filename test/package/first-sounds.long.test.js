// Each test needs a page that has had no gesture, and has not yet asked for the device's voices.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

/** Runs in the page. The driver's own calls count as gestures, so the browser's rule is stood in for. */
function listen(voices) {
  Object.assign(window, { tones: 0, plays: [], spoken: [], mayPlay: false });
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
  HTMLMediaElement.prototype.play = async () => {
    window.plays.push(window.mayPlay);
    if (!window.mayPlay) throw new DOMException('No gesture yet.', 'NotAllowedError');
  };
  let listed = [];
  const list = () => {
    listed = voices.map((lang) => ({ lang, localService: true, default: false }));
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  };
  speechSynthesis.getVoices = () => (listed.length === 0 && setTimeout(list, 50), listed);
  speechSynthesis.speak = ({ text, voice }) => window.spoken.push([text, voice.lang]);
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.defineProperty(navigator, 'languages', { value: ['de-DE', 'en-AU'] });
}

async function open(markup, voices = []) {
  const page = await site.newTab();
  await page.setViewport({ width: 400, height: 800, hasTouch: true });
  await page.evaluateOnNewDocument(listen, voices);
  await page.goto(site.publish(site.loader + markup));
  await ready(page, '#game');
  return page;
}

const withMusic = '<game-2048 id="game" board="2 . ./. . ./. . ." sound="music"></game-2048>';

it('starts a host’s music when the finger of a first swipe lifts, in any game of a page', async () => {
  const page = await open(`<game-2048 hidden></game-2048>${withMusic}`);
  await page.evaluate(() => {
    window.game.sounds = { music: 'data:,theme' };
    addEventListener('pointerup', () => (window.mayPlay = true), true);
  });
  await page.touchscreen.touchStart(100, 300);
  await page.touchscreen.touchMove(200, 300);
  await page.waitForFunction('game.replay().moves.length > 0');
  await page.waitForNetworkIdle({ idleTime: 200 });
  await page.touchscreen.touchEnd();
  await page.waitForFunction('plays.length > 0');
  expect(await page.evaluate('[plays, tones]')).toEqual([[true], 0]);
});

it('tries a host’s music again at each gesture while it is refused, and never plays ours', async () => {
  const page = await open(withMusic);
  await page.evaluate(`game.sounds = { music: 'data:,theme' }; game.focus()`);
  await page.keyboard.press('ArrowRight');
  await page.waitForFunction('plays.length === 1');
  await page.keyboard.press('x');
  await page.evaluate('mayPlay = true');
  for (const key of 'xx') await page.keyboard.press(key);
  expect(await page.evaluate('[plays, tones]')).toEqual([[false, false, true], 0]);
});

it.each([
  ['en-GB', ['en-IN', 'en-US', 'en-AU', 'en-GB'], 'en-GB'],
  ['en', ['en-IN', 'en-US', 'en_AU'], 'en_AU'],
  ['de', ['en-IN', 'en-US'], 'en-US'],
  ['zh-TW', ['zh-HK', 'zh-CN', 'zh-TW'], 'zh-TW'],
  ['zh-Hans', ['zh-HK', 'zh-TW'], 'zh-TW'],
  ['zh-CN', ['zh-HK', 'en-US'], 'en-US'],
])('speaks the first line on a %s page that has %j with %s', async (lang, voices, wanted) => {
  const page = await open(`<game-2048 id="game" sound="voice" lang="${lang}"></game-2048>`, voices);
  await page.touchscreen.tap(200, 300);
  await page.waitForFunction('spoken.length + tones > 0');
  expect(await page.evaluate('[spoken[0]?.[1], tones]')).toEqual([wanted, 0]);
});
