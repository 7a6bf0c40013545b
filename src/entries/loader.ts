import { loaders } from './generated/loaders.js';

type Root = Document | DocumentFragment | Element;

const UNDEFINED_TAGS = `:is(${Object.keys(loaders).join()}):not(:defined)`;
const watched = new WeakSet<Root>();
const loading = new WeakMap<Element, Promise<void>>();

async function load(element: Element): Promise<void> {
  const { game, fetch } = loaders[element.localName];
  try {
    // A menu has to be there first, to pass its settings on before its games open their saves.
    await loading.get(element.parentElement!);
    await fetch();
  } catch (error) {
    // The element keeps its fallback content.
    const message = `<${element.localName}> did not load: ${String(error)}`;
    const detail = { game, code: 'load-failed', message };
    element.dispatchEvent(new CustomEvent('game-error', { bubbles: true, composed: true, detail }));
  }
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
