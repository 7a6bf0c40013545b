// Helpers for tests that run in the browser.
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { util } from 'chai';
import '/test/elements-under-test.js';
import { choicesMade } from '../../src/platform/storage/choices.ts';
import { transact } from '../../src/platform/storage/database.ts';
import { pen, touch } from './driver.js';

export * from './driver.js';

const EVENTS = [
  'game-start',
  'game-move',
  'game-change',
  'score-change',
  'game-win',
  'game-over',
  'game-before-start',
  'game-first-move',
  'game-day',
  'game-share',
  'game-result',
  'game-options',
  'game-pause',
  'game-resume',
  'game-error',
];
const cleanUps = [];

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const nextFrame = () => new Promise(requestAnimationFrame);

export async function until(check, limit = 10_000) {
  for (const start = performance.now(); performance.now() - start < limit; await sleep(10)) {
    const found = await check();
    if (found) return found;
  }
  throw Error(`Still not true: ${check}`);
}

/** Replaces a member until the test ends, or until the returned function is called. */
export function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  const restore = () =>
    original ? Object.defineProperty(owner, name, original) : delete owner[name];
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  cleanUps.push(restore);
  return restore;
}

export function listen(target, type, listener) {
  target.addEventListener(type, listener);
  cleanUps.push(() => target.removeEventListener(type, listener));
}

export function add(markup) {
  const box = document.createElement('div');
  box.style.width = '400px';
  box.innerHTML = markup;
  document.body.append(box);
  cleanUps.push(() => box.remove());
  return box;
}

/** Adds an element. Its `heard(type)` gives the details of the events that it has sent. */
export function create(tag, attributes = '', content = '') {
  const element = add(`<${tag} ${attributes}>${content}</${tag}>`).firstElementChild;
  element.log = [];
  for (const type of EVENTS)
    element.addEventListener(type, ({ detail }) => element.log.push({ type, detail }));
  element.heard = (type) =>
    element.log.filter((event) => event.type === type).map(({ detail }) => detail);
  return element;
}

export async function mount(...args) {
  const element = create(...args);
  await element.ready;
  return element;
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
export const parts = (element, name) => [
  ...element.shadowRoot.querySelectorAll(`[part~="${name}"]`),
];
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const announced = (element) => textOf(element.shadowRoot.querySelector('[role=status]'));

export async function dialogOf(element) {
  await element.updateComplete;
  return part(element, 'dialog');
}

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Waits, as a person would, until what has just appeared takes presses. */
export const unguarded = () =>
  until(
    () =>
      ![...document.querySelectorAll('*')].some((one) =>
        one.shadowRoot?.querySelector('[data-guarded]'),
      ),
  );

/** Lists the files that are fetched from now until the test ends. */
export function trackFetches() {
  const names = [];
  const observer = new PerformanceObserver((list) =>
    names.push(...list.getEntries().map(({ name }) => name)),
  );
  observer.observe({ type: 'resource' });
  cleanUps.push(() => observer.disconnect());
  return (pattern) => names.filter((name) => pattern.test(name));
}

export async function click(node) {
  await unguarded();
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(node) });
}

/** Clicks the dialog's button with this label. */
export async function choose(element, label) {
  const buttons = [...(await dialogOf(element)).querySelectorAll('button')];
  await click(buttons.find((button) => textOf(button) === label));
  await element.updateComplete;
}

export async function press(...keys) {
  // Firefox's driver knows the space bar only by its character.
  for (const key of keys) {
    if (key === 'Enter' || key === 'Space') await unguarded();
    await sendKeys({ press: key === 'Space' ? ' ' : key });
  }
}

export async function drag([x, y], [across, down]) {
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  for (const share of [0.5, 1])
    await sendMouse({
      type: 'move',
      position: [x + across * share, y + down * share].map(Math.round),
    });
  await sendMouse({ type: 'up' });
}

export async function touchDrag([x, y], [across, down]) {
  await touch('touchStart', [x, y]);
  for (let step = 1; step <= 6; step++)
    await touch('touchMove', [x + (across * step) / 6, y + (down * step) / 6]);
  await touch('touchEnd');
}

export async function penDrag([x, y], [across, down]) {
  await pen('down', [x, y]);
  for (const type of ['move', 'up']) await pen(type, [x + across, y + down]);
}

/** Plugs in a stand-in gamepad: a browser cannot be given a real one. */
export function plugInGamepad() {
  const pad = {
    index: 0,
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  let polls = 0;
  replace(navigator, 'getGamepads', () => (polls++, [pad]));
  dispatchEvent(new Event('gamepadconnected'));
  const polled = async () => {
    const seen = polls;
    await until(() => polls > seen + 1);
    await nextFrame();
  };
  /** Each element fetches its code for gamepads by itself, and then polls once a frame. */
  pad.whenReadBy = (elements) =>
    until(async () => {
      await nextFrame();
      const seen = polls;
      for (let frame = 0; frame < 3; frame++) await nextFrame();
      return polls - seen >= 3 * elements;
    });
  pad.set = async (change) => {
    await polled();
    change();
    await polled();
  };
  pad.tap = async (button) => {
    await unguarded();
    for (const pressed of [true, false])
      await pad.set(() => (pad.buttons[button].pressed = pressed));
  };
  return pad;
}

// The runner cannot send an element to its server, and would wait for the file's results for ever.
afterEach(function describeFailure() {
  const { err } = this.currentTest;
  for (const side of ['actual', 'expected'])
    if (err?.[side] instanceof Object) err[side] = util.inspect(err[side], false, 6);
});

afterEach(async () => {
  while (cleanUps.length > 0) cleanUps.pop()();
  scrollTo(0, 0);
  await resetMouse();
  // Transactions run in order, so the second round also clears what was queued during the first.
  for (let round = 0; round < 2; round++) await transact('readwrite', (store) => store.clear());
  choicesMade.clear();
});
