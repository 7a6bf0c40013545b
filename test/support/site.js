import { readdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../tools/browser.js';
import { serve } from '../../tools/serve.js';

/** A browser, a host site, and the built files on another origin. */
export async function startSite(launchOptions) {
  const [files, host] = await Promise.all([serve('dist'), serve('dist')]);
  const browser = await puppeteer.launch({ ...chromiumOptions(), ...launchOptions });
  const loader = `<script type="module" src="${files.origin}/arcade.js"></script>`;
  let pages = 0;

  /** Adds a page to the host site, and gives its address. */
  function publish(markup, headers) {
    const path = `/page-${pages++}.html`;
    const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">${markup}`;
    host.pages.set(path, { body, headers });
    return host.origin + path;
  }

  /** A tab with storage of its own, unless it is given another's context. */
  async function newTab(context) {
    const page = await (context ?? (await browser.createBrowserContext())).newPage();
    page.errors = [];
    page.requests = [];
    page.on('pageerror', (error) => page.errors.push(String(error)));
    page.on('request', (request) => page.requests.push(request.url()));
    await page.evaluateOnNewDocument(() => {
      window.problems = [];
      addEventListener('game-error', ({ detail }) => window.problems.push(detail.code));
    });
    return page;
  }

  async function open(markup, { headers, context } = {}) {
    const page = await newTab(context);
    await page.goto(publish(markup, headers));
    return page;
  }

  async function close() {
    await browser.close();
    files.close();
    host.close();
  }

  return { browser, files, host, loader, publish, newTab, open, close };
}

/** Waits for an element to be ready, and names it `game` in the page. */
export function ready(page, selector) {
  return page.evaluate(async (query) => {
    const element = document.querySelector(query);
    await customElements.whenDefined(element.localName);
    await element.ready;
    window.game = element;
  }, selector);
}

/** Waits, as a person would, until what has just appeared takes presses. */
export function unguarded(page) {
  return page.waitForFunction(
    () =>
      ![...document.querySelectorAll('*')].some((one) =>
        one.shadowRoot?.querySelector('[data-guarded]'),
      ),
  );
}

/** The path on the site of every file that the scripts fetch. */
export const chunkFiles = () =>
  readdirSync('dist/chunks', { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => `/chunks/${file.replaceAll('\\', '/')}`);
