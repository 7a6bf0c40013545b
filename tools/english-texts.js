import { readdirSync } from 'node:fs';
import { elements } from './catalogue.js';
import { loadSource } from './load-source.js';

const stringsIn = async (path) => (await loadSource(path)).strings;

/** The names of the tiles' stages and faces stand with their pictures. */
async function tileNames() {
  const folder = 'src/games/triple-tiles/view/stages';
  const { keyOfName } = await loadSource(`${folder}/art.ts`);
  const modules = await Promise.all(
    readdirSync(folder).map((file) => loadSource(`${folder}/${file}`)),
  );
  const named = modules.flatMap(({ default: stage }) => (stage ? [stage, ...stage.faces] : []));
  return Object.fromEntries(named.map(({ name }) => [keyOfName(name), name]));
}

/** Every table whose file is named as one, at any depth of a folder. */
async function tablesUnder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(^|[/-])strings\.ts$/.test(file))
    .sort();
  return Object.assign(
    {},
    ...(await Promise.all(files.map((file) => stringsIn(`${folder}/${file}`)))),
  );
}

async function ownTexts({ tag, folder }) {
  if (!folder) return tablesUnder(`src/widgets/${tag}`);
  const { title, tagline, about } = (await loadSource(`src/games/${folder}/view/card.ts`)).card;
  const names = tag === 'triple-tiles' && (await tileNames());
  return { title, tagline, about, ...(await tablesUnder(`src/games/${folder}/view`)), ...names };
}

/** Every English text, whenever it is fetched: those that all games share, and each element's own. */
export async function englishTexts() {
  const common = { ...(await tablesUnder('src/element')), ...(await tablesUnder('src/features')) };
  const own = await Promise.all(
    elements.map(async (element) => ({
      ...element,
      scope: element.id ?? element.tag,
      texts: await ownTexts(element),
    })),
  );
  return { common, own };
}
