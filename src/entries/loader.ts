import { loaders } from './generated/loaders.js';
import { giveHeadStart } from './loading/head-start.js';
import { isLazy, whenNear } from './loading/lazy.js';

export { registerLanguage } from '../languages/added.js';
// Whoever imports the loader gets the types of its tags.
export type {} from './generated/index.js';

type Root = Document | DocumentFragment | Element;

const UNDEFINED_TAGS = `:is(${Object.keys(loaders).join()}):not(:defined)`;
const RETRY_MS = 5000;
const watched = new WeakSet<Root>();
const loading = new WeakMap<Element, Promise<void>>();

function nextChance(): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, RETRY_MS);
    addEventListener('online', resolve, { once: true });
  });
}

/** Tells the host, and the player too unless the host has fallback content, and goes on trying. */
async function recover(element: Element, error: unknown): Promise<void> {
  const { game, fetch } = loaders[element.localName];
  const message = `<${element.localName}> did not load: ${String(error)}`;
  const detail = { game, code: 'load-failed', message };
  const isEmpty = !element.firstElementChild && !element.textContent.trim();
  const note = isEmpty ? element.appendChild(new Text('This game did not load.')) : undefined;
  element.dispatchEvent(new CustomEvent('game-error', { bubbles: true, composed: true, detail }));
  while (element.isConnected && !element.matches(':defined'))
    await nextChance()
      .then(fetch)
      .catch(() => {});
  note?.remove();
  loading.delete(element);
}

async function load(element: Element): Promise<void> {
  // A menu has to be there first, to pass its settings on before its games open their saves.
  await loading.get(element.parentElement!);
  const code = loaders[element.localName].fetch();
  void giveHeadStart(element);
  await code.catch((error: unknown) => void recover(element, error));
}

/** With `isNear`, lazy tags wait no longer. */
function scan(root: Root, isNear = false): Promise<unknown> {
  const found = [...root.querySelectorAll(UNDEFINED_TAGS)];
  if ('matches' in root && root.matches(UNDEFINED_TAGS)) found.unshift(root);
  return Promise.all(
    found.map((element) => {
      if (loading.has(element)) return loading.get(element);
      if (!isNear && isLazy(element)) return whenNear(element, () => void scan(element, true));
      return loading.set(element, load(element)).get(element);
    }),
  );
}

/**
 * Fetches the code for the tags in `root`, now and whenever more appear there. The document is
 * watched already; a shadow root has to be passed here. Resolves when those there now, other
 * than lazy ones, are defined.
 */
export async function discover(root: Root): Promise<void> {
  if (!watched.has(root)) {
    watched.add(root);
    new MutationObserver((records) => {
      for (const { addedNodes, attributeName, target } of records) {
        for (const node of attributeName ? [target] : addedNodes)
          if (node.nodeType === Node.ELEMENT_NODE) void scan(node as Element);
      }
    }).observe(root, { childList: true, subtree: true, attributeFilter: ['loading'] });
  }
  await scan(root);
}

if (typeof document !== 'undefined') void discover(document);
