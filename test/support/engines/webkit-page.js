import { setTimeout as sleep } from 'node:timers/promises';

/** WebDriver's codes for the keys that are no characters. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

/** The part of Puppeteer's `Page` that the runner's commands use, over a WebDriver session. */
export function webKitPage({ send }) {
  const perform = (type, actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const withPen = (...actions) =>
    send('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'pen', parameters: { pointerType: 'pen' }, actions }],
    });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });
  const evaluate = (script) => send('POST', '/execute/sync', { script, args: [] });

  return {
    goto: (url) => send('POST', '/url', { url }),
    url: () => send('GET', '/url'),
    keyboard: {
      down: (name) => perform('key', [key('keyDown', name)]),
      up: (name) => perform('key', [key('keyUp', name)]),
      press: (name) => perform('key', stroke(name)),
      type: (text) => perform('key', [...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => perform('pointer', [moveTo(x, y)]),
      down: (options) => perform('pointer', [button('pointerDown', options)]),
      up: (options) => perform('pointer', [button('pointerUp', options)]),
      click: (x, y, options) =>
        perform('pointer', [
          moveTo(x, y),
          button('pointerDown', options),
          button('pointerUp', options),
        ]),
      reset: () => send('DELETE', '/actions'),
    },
    pen: {
      down: (x, y) => withPen(moveTo(x, y), button('pointerDown')),
      move: (x, y) => withPen(moveTo(x, y)),
      up: (x, y) => withPen(moveTo(x, y), button('pointerUp')),
    },
    /** Only the window can be sized, and the page follows it a moment later. */
    async setViewport({ width, height }) {
      const measure = () => evaluate('return [innerWidth, innerHeight]');
      const [innerWidth, innerHeight] = await measure();
      if (innerWidth === width && innerHeight === height) return;
      const outer = await send('GET', '/window/rect');
      await send('POST', '/window/rect', {
        width: outer.width + width - innerWidth,
        height: outer.height + height - innerHeight,
      });
      for (let tries = 0; tries < 100; tries++, await sleep(50))
        if (String(await measure()) === String([width, height])) return;
      throw Error(`WebKit's page is ${(await measure()).join(' by ')}, not ${width} by ${height}.`);
    },
  };
}
