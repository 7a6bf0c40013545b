import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions, firefoxPath } from '../../../tools/browser.js';
import { webKitPage } from './webkit-page.js';
import { startWebKit } from './webkit-session.js';

/** Each file gets a new tab. In one that has had two fingers on it, later pages hear of no finger's press. */
function chromiumLauncher() {
  const launcher = chromeLauncher({ launchOptions: chromiumOptions() });
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    for (const { puppeteerPage } of launcher.inactivePages.splice(0)) await puppeteerPage.close();
    return result;
  };
  return launcher;
}

function firefoxLauncher() {
  const launchOptions = {
    browser: 'firefox',
    executablePath: firefoxPath(),
    // Firefox has no media emulation, so the driver changes the settings of its throwaway profile.
    args: ['--remote-allow-system-access'],
  };
  return Object.assign(chromeLauncher({ launchOptions }), { name: 'Firefox' });
}

/** The runner's own WebDriver launcher can neither hold a key down nor size the page. */
function webKitLauncher() {
  let starting, page, activeId;
  return {
    name: 'WebKit',
    // The runner's commands then call `getPage`, as they do for the other two.
    type: 'puppeteer',
    getPage: () => page,
    isActive: (id) => id === activeId,
    getBrowserUrl: () => page.url(),
    async startSession(id, url) {
      page ??= webKitPage(await (starting ??= startWebKit()));
      activeId = id;
      await page.setViewport({ width: 800, height: 600 });
      await page.goto(url);
    },
    async stopSession() {
      await page.goto('about:blank');
      activeId = undefined;
      return {};
    },
    startDebugSession: () => Promise.reject(Error('WebKit runs on a display that nobody sees.')),
    stop: async () => (await starting)?.stop(),
  };
}

export const launchers = {
  chromium: chromiumLauncher,
  firefox: firefoxLauncher,
  webkit: webKitLauncher,
};
