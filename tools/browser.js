import { join } from 'node:path';
import { findProgram, installFromDebian, isProgram, isRoot, programsFor } from './programs.js';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(
      (path) => (process.env[name] ? join(process.env[name], path) : []),
    ),
  ),
];

/** The path of a Chromium-based browser: from CHROME_PATH, PATH, the usual places, or Debian. */
export function chromiumPath() {
  const setting = process.env.CHROME_PATH;
  if (setting && !isProgram(setting))
    throw Error(`CHROME_PATH is ${setting}, which is no program.`);
  let path = setting || findProgram(NAMES, USUAL_PLACES);
  if (!path) {
    console.log('No Chrome, Chromium or Edge was found in CHROME_PATH, PATH or the usual places.');
    installFromDebian(['chromium']);
    path = findProgram(NAMES, USUAL_PLACES);
  }
  if (path) return path;
  throw Error(
    'The tests need a browser. Install Chrome, Chromium or Edge (on Debian: ' +
      '`sudo apt-get install chromium`), or set CHROME_PATH to the full path of its program.',
  );
}

export function chromiumOptions() {
  return {
    executablePath: chromiumPath(),
    headless: true,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      // Each new window would load two pages for its address bar, which cost more than most tests.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      // Chromium refuses to start as root with its sandbox on.
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

export function firefoxPath() {
  const setting = process.env.FIREFOX_PATH;
  if (setting && !isProgram(setting))
    throw Error(`FIREFOX_PATH is ${setting}, which is no program.`);
  const places = ['/Applications/Firefox.app/Contents/MacOS/firefox'];
  const wanted = [{ names: ['firefox', 'firefox-esr'], places }];
  return setting || programsFor('Firefox', wanted, ['firefox-esr'])[0];
}

/** WebKitGTK has no headless mode, so it also needs a virtual display. */
export function webKitPaths() {
  const wanted = [{ names: ['WebKitWebDriver'] }, { names: ['Xvfb'] }];
  const [driver, display] = programsFor('WebKit', wanted, ['webkit2gtk-driver', 'xvfb']);
  return { driver, display };
}
