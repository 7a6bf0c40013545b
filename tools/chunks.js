import { elements, games } from './catalogue.js';

/** The game with the tightest size budget. What it shares with any other goes in one file. */
const SMALLEST = 'game-2048';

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
  const tags = tagsNeeding(id, graph);
  if (pathOf(id).includes('/entries/generated/tags/')) return undefined;
  if (tags.length === 1 || pathOf(id).includes('/src/games/')) return tags[0];
  if (!tags.includes(SMALLEST)) return undefined;
  return tags.every((tag) => games.some((game) => game.tag === tag)) ? 'shell' : 'base';
}
