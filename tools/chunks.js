// Decides which file each module goes in, and what that file is called.
import { elements, games } from './catalogue.js';
import { loadSource } from './load-source.js';

const { builtIn } = await loadSource('src/languages/built-in.ts');

export const MENU_COPY = '?menu';

const pathOf = (id) => id.replaceAll('\\', '/').replace(/\?.*/, '');

/** Code that is one tag's own, which no other tag's page may fetch. */
const OWN_CODE =
  /\/(src\/games|src\/widgets|generated\/tags|matter-js)\/|\/(clipboard|tab-channel)\./;

/** What 2048 shares with the race and the kit. Its AI's worker is one file for all. */
const SLIDING = /\/games\/2048\/(?!race\/|worker)|\/swipes?\b|\/faces\/index\./;

/** The declaration of faces, which 2048 has too. The games without any should not carry it. */
const FACES = /\/faces\/index\./;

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

/** A few files compress better than many. What is fetched on demand is left to the bundler. */
export function chunkOf(id, graph) {
  const path = pathOf(id);
  const tags = tagsNeeding(id, graph);
  const gameCount = games.filter(({ tag }) => tags.includes(tag)).length;
  if (tags.length === 0) return undefined;
  if (id.endsWith(MENU_COPY)) return 'mode-menu';
  if (path.includes('/src/widgets/') && tags.length > 1) return 'every-widget';
  if (SLIDING.test(path) || OWN_CODE.test(path)) return tags[0];
  // The first game has the tightest budget, and is to carry nothing for the others.
  return gameCount > games.length / 2 && tags[0] === games[0].tag ? 'every-game' : undefined;
}

const GROUPS = ['every-game', 'every-widget', ...elements.map(({ tag }) => tag)];

/**
 * A Vite plugin that gives the menu its own copy of what it shares with the games, so that it is on
 * screen without waiting for the rest. A third file for that part would cost every page that has
 * only a game over a kilobyte.
 */
export function separateMenu() {
  return {
    name: 'separate-menu',
    enforce: 'pre',
    async resolveId(source, importer = '', options) {
      if (!importer.endsWith(MENU_COPY) && !pathOf(importer).endsWith('/tags/mode-menu.ts'))
        return undefined;
      const found = await this.resolve(source, importer.replace(MENU_COPY, ''), options);
      const path = pathOf(found.id);
      const game = games.find(({ folder }) => path.endsWith(`/games/${folder}/element.ts`));
      if (game) return this.resolve(`./src/entries/generated/tags/${game.tag}.ts`);
      const isLanguage = path.includes('/languages/') && options.kind === 'dynamic-import';
      const isShared = isLanguage || found.id.startsWith('\0');
      return isShared ? found : { ...found, id: found.id + MENU_COPY };
    },
  };
}

const AUDIO = /\/platform\/audio\/(synth|speakers|cues|recordings|jingles)\./;

/**
 * Who gets a copy of what it shares with others: the copy's name, its importers, and what is copied.
 * As a file of its own, that part would cost each page a fetch, and few pages need it twice.
 */
const COPIES = [
  ['race', /\/2048\/race\//, SLIDING],
  ['pool', /\/games\/ball-pool\//, FACES],
  ['kit', /\/entries\/kit\.ts/, SLIDING],
  ['share', /\/features\/share\//, /\/clipboard\./],
  ['daily', /\/features\/daily\/attempts/, /\/tab-channel\./],
  ['music', /\/audio\/(music|tune)\.ts/, AUDIO],
  ['voice', /\/audio\/voices?\.ts/, AUDIO],
  ['recordings', /\/audio\/recordings\.ts/, AUDIO],
  ...Object.keys(builtIn).map((tag) => [tag, RegExp(`/languages/${tag}\\.ts`), /\/table\.ts/]),
];

/** A Vite plugin that makes those copies. */
export function separateCopies() {
  return {
    name: 'separate-copies',
    enforce: 'pre',
    async resolveId(source, importer = '', options) {
      const [name, , copied] =
        COPIES.find(
          ([name, importers]) => importer.endsWith(`?${name}`) || importers.test(pathOf(importer)),
        ) ?? [];
      if (!name || importer.endsWith(MENU_COPY)) return undefined;
      const found = await this.resolve(source, pathOf(importer), options);
      return copied.test(pathOf(found.id)) ? { ...found, id: `${found.id}?${name}` } : found;
    },
  };
}

/** A chunk is named for its group, or else for the path of its main module. */
export function nameOfChunk({ name, facadeModuleId, moduleIds }) {
  const main = facadeModuleId ?? moduleIds.findLast((id) => pathOf(id).includes('/src/'));
  if (!main || GROUPS.includes(name)) return name;
  const words = pathOf(main)
    .replace(/.*\/src\/|\.[jt]s$/g, '')
    .split(/[/-]/)
    .filter(
      (word) =>
        !/^(mode|games|widgets|features|platform|core|runtime|view|stages|index|generated)$/.test(
          word,
        ),
    );
  const copy = /\?(menu|race|kit)$/.exec(main)?.slice(1) ?? [];
  return [...new Set([...copy, ...words])].join('-');
}
