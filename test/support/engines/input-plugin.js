// Touch, pen, raw keys, media settings and screenshots, which each engine's driver gives in its own way.

/** The answer for what a driver cannot do. The test is then skipped, with this reason. */
const lacks = (what) => ({ lacks: what });

const devtoolsSessions = new WeakMap();

const screenshot = async (page) => ({
  png: await page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
});

const chromium = {
  screenshot,
  async devtools(page, { method, params }) {
    if (!devtoolsSessions.has(page)) devtoolsSessions.set(page, await page.createCDPSession());
    await devtoolsSessions.get(page).send(method, params);
  },
  touch: (page, { type, points }) =>
    chromium.devtools(page, {
      method: 'Input.dispatchTouchEvent',
      params: { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) },
    }),
  pen: (page, { type, x, y }) =>
    chromium.devtools(page, {
      method: 'Input.dispatchMouseEvent',
      params: {
        type: { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' }[type],
        x,
        y,
        button: 'left',
        pointerType: 'pen',
      },
    }),
  media: (page, features) =>
    page.emulateMediaFeatures(Object.entries(features).map(([name, value]) => ({ name, value }))),
  panning() {},
};

/** For each media feature, Firefox's setting for it, and the value that turns it on. */
const FIREFOX_SETTINGS = {
  'prefers-reduced-motion': ['ui.prefersReducedMotion', 'reduce'],
  'prefers-color-scheme': ['ui.systemUsesDarkTheme', 'dark'],
};
const fingers = [];

const firefox = {
  screenshot,
  devtools: (_, { method }) => lacks(method),
  async touch(page, { type, points }) {
    if (type === 'touchCancel') return lacks('cancelled touches');
    // A first finger starts afresh, whatever a failed test has left.
    if (type === 'touchStart' && points.length === 1) fingers.length = 0;
    if (type === 'touchEnd') for (const finger of fingers.splice(0)) await finger.end();
    for (const [index, [x, y]] of points.entries()) {
      if (!fingers[index]) fingers[index] = await page.touchscreen.touchStart(x, y);
      else if (type === 'touchMove') await fingers[index].move(x, y);
    }
  },
  pen: () => lacks('pen'),
  async media(page, features) {
    const { connection } = page.browser();
    const { result } = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    for (const [name, [setting, on]] of Object.entries(FIREFOX_SETTINGS)) {
      await connection.send('script.evaluate', {
        target: { context: result.contexts[0].context },
        expression: `Services.prefs.setIntPref('${setting}', ${Number(features[name] === on)})`,
        awaitPromise: false,
      });
    }
  },
  panning: () => lacks('touches that pan the page'),
};

const USUAL_MEDIA = ['no-preference', 'light'];

const webkit = {
  // For some pages its answer never comes.
  screenshot: () => lacks('screenshots'),
  devtools: (_, { method }) => lacks(method),
  // Its touches arrive as mouse input, which would prove nothing.
  touch: () => lacks('touch'),
  pen: (page, { type, x, y }) => page.pen[type](x, y),
  media: (_, features) =>
    Object.values(features).every((value) => USUAL_MEDIA.includes(value))
      ? undefined
      : lacks('media emulation'),
  panning: () => lacks('touch'),
};

export function inputPlugin(engine) {
  const driver = { chromium, firefox, webkit }[engine];
  return {
    name: 'engine-input',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(driver, command)) return undefined;
      return (await driver[command](session.browser.getPage(session.id), payload)) ?? {};
    },
  };
}
