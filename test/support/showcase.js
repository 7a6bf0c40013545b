import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../tools/serve.js';
import { assembleShowcase } from '../../tools/showcase/assemble.js';
import { ready, startSite } from './site.js';

const SUB_PATH = '/some/sub-path/';

/** A test site, and the static showcase served from a sub-path of another. */
export async function startShowcase() {
  const root = mkdtempSync(join(tmpdir(), 'arcade-showcase-'));
  const folder = join(root, SUB_PATH);
  assembleShowcase(folder);
  const site = await startSite();

  async function serveStatic() {
    const server = await serve(root);
    return { address: server.origin + SUB_PATH, close: server.close };
  }
  const { address, close: closeStatic } = await serveStatic();

  /** Opens a page of the showcase, or any whole address, and waits for the element it names `game`. */
  async function visit(path, selector) {
    const page = await site.newTab();
    await page.setViewport({ width: 1200, height: 900 });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(new URL(path, address).href);
    await page.waitForSelector(selector);
    await ready(page, selector);
    return page;
  }

  /** Pages left open would go on drawing, and slow the later tests. */
  async function closeTabs() {
    const { browser } = site;
    const own = browser.browserContexts().filter((one) => one !== browser.defaultBrowserContext());
    await Promise.all(own.map((context) => context.close()));
  }

  async function close() {
    await site.close();
    closeStatic();
    rmSync(root, { recursive: true });
  }

  return { site, folder, address, visit, serveStatic, closeTabs, close };
}

export const textOf = (page, selector) =>
  page.$eval(selector, (element) => element.textContent.trim());

/** Waiting for visibility polls. Plain waiting watches mutations, and misses those in shadow roots. */
export const shown = (page, selector) => page.waitForSelector(selector, { visible: true });

/** In a page: its `game-error` codes, less the one that slow storage gives on a busy machine. */
export const faults = () => window.problems.filter((code) => code !== 'storage-unavailable');
