// Decides which file each module goes in, and what that file is called.
import { elements, games } from './catalogue.js';

/** What a tag starts with is in the first folder, and what it fetches when it is used in the second. */
const FIRST_LOAD = 'chunks/first-load';
const ON_DEMAND = `${FIRST_LOAD}/on-demand`;

const pathOf = (id) => id.replaceAll('\\', '/').replace(/\?.*/, '');
const isOfAGame = (id) => pathOf(id).includes('/src/games/');
const isGameTag = (tag) => games.some((game) => game.tag === tag);

/** All that can be reached from some starts, and the starts themselves. */
export function reachedFrom(starts, nextOf) {
  const reached = new Set(starts);
  for (const one of reached) for (const next of nextOf(one)) reached.add(next);
  return [...reached];
}

/** The tags that cannot be drawn without a module, in catalogue order. */
function tagsStartingWith(id, graph) {
  const paths = reachedFrom([id], (one) => graph.getModuleInfo(one).importers).map(pathOf);
  const isUsedBy = ({ tag, module }) =>
    paths.some((path) => path.endsWith(`/src/${module}.ts`) || path.endsWith(`/tags/${tag}.ts`));
  return elements.filter(isUsedBy).map(({ tag }) => tag);
}

/** Whether the menu may need a module, now or later, before any game is chosen. */
function servesTheMenu(id, graph) {
  const users = reachedFrom([id], (one) => {
    const { importers, dynamicImporters } = graph.getModuleInfo(one);
    return isOfAGame(one) ? [] : [...importers, ...dynamicImporters];
  });
  return users.some((one) => pathOf(one).includes('/widgets/mode-menu/'));
}

/** Small modules that are wanted together, by some games or by several features. */
const JOBS = {
  opponent: /\/features\/(opponent\/|advice\.ts)/,
  thinking: /\/(thinking|load-failure)\.ts/,
  pieces: /\/(value-colours|drags|swipe|swipes\/index|faces\/index|features\/waiting)\.ts/,
  'real-time': /\/(real-time-controller|frame-loop|core\/definition)\.ts/,
  dates:
    /\/(core\/(days|day-options|stats)|element\/(day-\w+|streak-icon)|runtime\/offer|home\/strings|tab-channel)\.ts/,
  standing: /\/(save-list|old-dailies|standing-lines|obstacle-text|daily-seed|run-data)\.ts/,
  'face-reader': /\/(faces\/(face-reader|addresses)|pasted-\w+)\.ts/,
  faces:
    /\/faces\/(wardrobe|drawing|face-art|faces-by-value|pictures|strip|styles|strings)\.ts|directives\/guard\.js/,
  guide: /\/guide\/(squares|offers|strings)\.ts/,
  start: /\/(features\/(clock\/(clock|strings)|start-screen\/(?!index).+)|shell-controls)\.ts/,
  sending: /\/(clipboard|dialogs\/(copy-field|send-button|strings))\.ts/,
  'menu-settings': /\/(platform\/links|choose-option)\.ts/,
  sound: /\/(sound\/(player|game-sounds)|audio\/(speakers|synth|cues|jingles))\.ts/,
};

const OWN_CODE = /\/(src\/games|src\/widgets|generated\/tags|matter-js)\//;

/** The name of the file that a module goes in. Where it gives none, the bundler decides. */
export function groupOf(id, graph) {
  if (id.endsWith('?for=loader')) return undefined;
  if (pathOf(id).endsWith('/kit/templates.ts')) return 'every-tag';
  const job = Object.keys(JOBS).find((name) => JOBS[name].test(pathOf(id)));
  if (job) return job;
  const tags = tagsStartingWith(id, graph);
  // The parts of the kit that one of our games is written on.
  if (/\/(kit\/(element|rules)|keypad\/\w+)\.ts$/.test(pathOf(id))) return tags[0];
  if (OWN_CODE.test(pathOf(id))) {
    if (tags.length <= 1) return tags[0];
    return isOfAGame(id) ? `${tags[0]}-board` : 'every-widget';
  }
  if (tags.filter(isGameTag).length <= 1) return undefined;
  return servesTheMenu(id, graph) ? 'every-tag' : 'every-game';
}

/** Folders that say nothing of a file's job. */
const MERE_FOLDERS = /^(games|widgets|features|platform|core|runtime|view|stages|index|generated)$/;

/** A chunk is named for the path of its main module. */
export function nameOfChunk({ name, facadeModuleId, moduleIds }) {
  const main = facadeModuleId ?? moduleIds.findLast((id) => pathOf(id).includes('/src/'));
  if (!main) return name;
  const words = pathOf(main)
    .replace(/.*\/src\/|\.ts$/g, '')
    .split(/[/-]/);
  return [...new Set(words.filter((word) => !MERE_FOLDERS.test(word)))].join('-');
}

const isFirstLoad = (name) =>
  name.startsWith('every-') || elements.some(({ tag }) => name.startsWith(tag));

/** The name of a file that is fetched when it is first wanted. */
export const onDemand = (name) => `${ON_DEMAND}/${name}-[hash].js`;

/** Each name holds a hash of the contents, so that a site can cache the file for good. */
export function fileNameOf(chunk) {
  if (isFirstLoad(chunk.name)) return `${FIRST_LOAD}/${chunk.name}-[hash].js`;
  return onDemand(chunk.name in JOBS ? chunk.name : nameOfChunk(chunk));
}

/** The loader, the menu's list of cards, and each language. */
const SELF_CONTAINED = /\/(loader|generated-listings|languages\/[a-z]{2}(?:-\w{4})?)\.ts$/;

/** A Vite plugin. Those have their own copy of the few lines that they import, and so wait for no other file. */
export const ownCopies = () => ({
  name: 'own-copies',
  enforce: 'pre',
  async resolveId(source, importer = '', { kind }) {
    const owner = importer.split('?for=')[1] ?? SELF_CONTAINED.exec(importer)?.[1];
    if (!owner || kind !== 'import-statement' || source.startsWith('lit')) return undefined;
    const { id } = await this.resolve(source, pathOf(importer));
    return `${id}?for=${owner.replace('/', '-')}`;
  },
});
