import { basename } from 'node:path';
import { elements } from './catalogue.js';

/** The game with the tightest size budget. What it shares with any other goes in one file. */
const SMALLEST = 'game-2048';

/** It makes a Trusted Types policy, and a host's CSP may allow only one of that name. */
const SHARED_WITH_MENU = /\/lit-html\//;

/** What every AI needs round it. */
const THINKING = /\/src\/(platform\/search\/|shell\/(hints|thinker)|core\/(pace|refusal))/;

const pathOf = (id) => id.replaceAll('\\', '/');

/** The tags that need a module before they can first be drawn, in catalogue order. */
function tagsNeeding(id, graph) {
  const importers = new Set([id]);
  for (const module of importers) {
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  }
  const paths = [...importers].map(pathOf);
  return elements
    .map(({ tag }) => tag)
    .filter((tag) => paths.some((path) => path.endsWith(`/tags/${tag}.ts`)));
}

/**
 * Names the loader's chunk for a module. A few files compress better than many, and no tag should
 * fetch another's code. Code that is fetched on demand is left to the bundler.
 */
export function chunkOf(id, graph) {
  // One file a language, for all elements, is one round trip.
  const [, language] = /\/locales\/([\w-]+)\.ts$/.exec(pathOf(id)) ?? [];
  if (language) return language;
  if (SHARED_WITH_MENU.test(pathOf(id))) return 'lit-html';
  if (THINKING.test(pathOf(id))) return 'thinking';
  const tags = tagsNeeding(id, graph);
  if (pathOf(id).includes('/entries/generated/tags/')) return undefined;
  if (tags.length === 1 || pathOf(id).includes('/src/games/')) return tags[0];
  if (!tags.includes(SMALLEST)) return undefined;
  return 'shell';
}

/**
 * A Vite plugin that gives the menu its own copy of what it shares with the games. A third file
 * for the shared part would cost every page that has only a game over a kilobyte.
 */
export function separateMenu() {
  const COPY = '?menu';
  return {
    name: 'separate-menu',
    enforce: 'pre',
    async resolveId(source, importer, options) {
      const isInMenu =
        importer?.endsWith(COPY) || pathOf(importer ?? '').endsWith('/tags/mode-menu.ts');
      if (!isInMenu || /\/(tags|locales)\//.test(source)) return undefined;
      const found = await this.resolve(source, importer.replace(COPY, ''), options);
      const isCopied =
        found && !found.id.startsWith('\0') && !SHARED_WITH_MENU.test(pathOf(found.id));
      return isCopied ? { ...found, id: found.id + COPY } : found;
    },
  };
}

/** A Vite plugin: each tag's chunk names all that it needs, so that they are fetched side by side. */
export function flattenImports() {
  return {
    name: 'flatten-imports',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle).filter(({ isDynamicEntry }) => isDynamicEntry)) {
        const needed = new Set(chunk.imports);
        for (const file of needed) for (const next of bundle[file]?.imports ?? []) needed.add(next);
        const indirect = [...needed].filter(
          (file) => !chunk.imports.includes(file) && file !== chunk.fileName,
        );
        chunk.code += indirect.map((file) => `import"./${basename(file)}";`).join('');
      }
    },
  };
}
