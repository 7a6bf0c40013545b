import { loaders } from './generated/loaders.js';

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
  await loaders[element.localName].fetch().catch((error: unknown) => void recover(element, error));
}

function scan(root: Root): Promise<unknown> {
  const found = [...root.querySelectorAll(UNDEFINED_TAGS)];
  if ('matches' in root && root.matches(UNDEFINED_TAGS)) found.push(root);
  return Promise.all(
    found.map((element) => {
      if (!loading.has(element)) loading.set(element, load(element));
      return loading.get(element);
    }),
  );
}

/**
 * Fetches the code for the tags in `root`, now and whenever more appear there. The document is
 * watched already; a shadow root has to be passed here. Resolves when those there now are defined.
 */
export async function discover(root: Root): Promise<void> {
  if (!watched.has(root)) {
    watched.add(root);
    new MutationObserver((records) => {
      for (const { addedNodes } of records) {
        for (const node of addedNodes)
          if (node.nodeType === Node.ELEMENT_NODE) void scan(node as Element);
      }
    }).observe(root, { childList: true, subtree: true });
  }
  await scan(root);
}

if (typeof document !== 'undefined') void discover(document);
