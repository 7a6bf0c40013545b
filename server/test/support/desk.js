// The desk in a browser, used as a person would.
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { ADMIN_TOKEN } from './client.js';

/** With this a wait looks again on each frame, and so notices a change inside a shadow root. */
export const SEEN = { visible: true };

/** Opens a tab. The test fails on any error in it, and on anything that its security policy stops. */
export async function openTab(browser, url, width = 1200) {
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width, height: 900 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(url);

  /** The control with just this text, in the dialog if one is open. */
  const control = (label) =>
    page.waitForFunction(
      (label) =>
        [
          ...(document.querySelector('wa-dialog') ?? document).querySelectorAll(
            'a, button, wa-button, label, summary',
          ),
        ].find(
          (one) =>
            (one.querySelector('h2') ?? one).textContent.trim() === label &&
            !one.disabled &&
            !one.loading &&
            one.offsetWidth,
        ),
      { polling: 30 },
      label,
    );
  const field = (id) => page.waitForSelector(`[id="${id}"] >>> :is(input, textarea)`, SEEN);

  return {
    page,
    control,
    async press(label, options) {
      const found = await control(label);
      await found.evaluate((one) => one.scrollIntoView({ block: 'center' }));
      await found.asLocator().click(options);
    },
    async fill(id, text) {
      await (await field(id)).evaluate((input) => (input.focus(), input.select()));
      await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
    },
    valueOf: async (id) => (await field(id)).evaluate(({ value }) => value),
    go: (hash) => page.evaluate((hash) => void (location.hash = hash), hash),
    /** Waits for words in the page, in a control's hint or in a dialog's heading. */
    shows: (words) =>
      page.waitForFunction(
        (words) =>
          [
            document.body.innerText,
            ...[...document.querySelectorAll('[hint], wa-dialog')].map(
              (one) => one.hint ?? one.label,
            ),
          ]
            .join()
            .replace(/\s+/g, ' ')
            .includes(words),
        { polling: 30 },
        words,
      ),
    /** It has no fault that axe finds, is no wider than the window, and has made no picture of text. */
    async expectSound() {
      await page.waitForFunction(() => !document.querySelector('.waiting wa-spinner'));
      if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
      const found = await page.evaluate(async () => [
        ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
        ...[...document.images].map(({ outerHTML }) => outerHTML),
      ]);
      expect([page.url(), found]).toEqual([page.url(), []]);
    },
  };
}

export async function openDesk(browser, server, hash, width) {
  const tab = await openTab(browser, `${server.url}/admin#token=${ADMIN_TOKEN}`, width);
  await tab.shows('New campaign');
  if (hash) await tab.go(hash);
  return tab;
}
