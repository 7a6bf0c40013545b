import { existsSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { elements, games } from '../catalogue.js';
import { loadSource } from '../load-source.js';
import { loaderTable } from './loaders.js';

const FOLDER = 'src/entries/generated';
const NOTICE = 'Written by `npm run generate` from src/games/catalogue.json.';

const lines = (items, line) => items.map(line).join('\n');

function tagEntry({ tag, className, module }) {
  return `import { ${className} } from '../../../${module}.js';
    import { defineTag } from '../../../runtime/registry.js';

    defineTag('${tag}', ${className});

    export { ${className} };
    export type * from '../../element-types.js';

    declare global {
      interface HTMLElementTagNameMap { '${tag}': ${className}; }
    }`;
}

const REGISTER = `
  /** Makes a game of your own known to \`createGame\` and \`verifyReplay\`. Throws the cause if it cannot. */
  export function registerGame<T extends GameTypes>(game: Rules<T> | { rules: Rules<T> }): void {
    addGame(definitions, game);
  }`;

function headlessEntry(some, toEntries) {
  const isWhole = some === games;
  const src = `${toEntries}/..`;
  const name = ({ className }) => className[0].toLowerCase() + className.slice(1);
  return `import { headless, type Headless } from '${src}/core/headless.js';
    ${
      isWhole
        ? `import { addGame } from '${src}/core/add-game.js';
import type { GameTypes, Rules } from '${src}/core/rules.js';`
        : ''
    }
    ${
      some.some(({ isOnKit }) => isOnKit)
        ? `import { definitionOf } from '${src}/core/definition.js';
import type { Game } from '${src}/core/game.js';`
        : ''
    }
    import type { Definitions } from '${src}/core/verify.js';
    ${lines(some, (game) => `import * as ${name(game)} from '${src}/games/${game.folder}/headless.js';`)}

    /** Each game's controller, by id. */
    export interface Games {
      ${lines(some, (game) => `'${game.id}': ${game.isOnKit ? `Game<${name(game)}.Types>` : `${name(game)}.HeadlessGame`};`)}
    }

    const definitions: Definitions = {
      ${lines(some, (game) => `'${game.id}': ${game.isOnKit ? `definitionOf(${name(game)}.rules)` : `${name(game)}.definition`},`)}
    };

    const api = headless<Games>(definitions);
    ${isWhole ? REGISTER : ''}

    /** Starts a game. A bad option throws an error that names it. */
    export const createGame: Headless<Games>['createGame'] = api.createGame;

    /** Plays a replay again to find its true score. Never rejects. */
    export const verifyReplay: Headless<Games>['verifyReplay'] = api.verifyReplay;

    export type * from '${toEntries}/headless-types.js';
    ${lines(some, ({ folder }) => `export type * from '${src}/games/${folder}/public-types.js';`)}`;
}

/** The same sums as `.space` in src/element/frame/box.ts, and the heights of src/widgets/game-stats/styles.ts. */
export async function placeholderStyles() {
  const shapes = new Map();
  const add = (tag, { shape = 1, tallest }) =>
    shapes.set(
      tag,
      `aspect-ratio: ${Number(shape.toFixed(6))}; ${tallest ? `--tallest: ${tallest}px;` : ''}`,
    );
  for (const { tag, folder } of games)
    add(tag, (await loadSource(`src/games/${folder}/spec.ts`)).spec);
  add('mode-menu', (await loadSource('src/widgets/mode-menu/styles.ts')).proportions);
  const tags = `:where(${[...shapes.keys()].join(', ')})`;
  const css = `/* ${NOTICE} */
${tags}:where(:not(:defined, [hidden])) {
      display: flow-root; min-width: 0; max-width: 100%; contain: layout;
    }
    ${tags}:not(:defined)::before {
      content: ''; float: left; box-sizing: content-box;
      width: 100%;
      max-height: clamp(max(230px, 640px - 100vw), 94svh - 100px, var(--tallest, 900px));
      margin: 0 -100% 0 0;
      padding: clamp(74px, (520px - 100%) * 999, 124px) 0 0;
    }
    ${tags}:not(:defined)::after {
      content: ''; display: grid; grid-template-columns: minmax(0, 480px);
    }
    ${tags}[no-toolbar]:not(:defined)::before { padding-top: 20px; }
    ${lines([...shapes], ([tag, shape]) => `${tag}:not(:defined)::before { ${shape} }`)}
    mode-menu:not(:defined) > :where(${games.map(({ tag }) => tag).join(', ')}, [slot]) { display: none; }
    :where(score-board:not(:defined, [hidden])) { display: flow-root; min-height: 136px; }
    :where(game-stats:not(:defined, [hidden])) { display: flow-root; min-height: 330px; }
    :has([seed='daily' i]) game-stats:not(:defined)::before {
      content: ''; float: left; padding: clamp(384px, (584px - 100%) * 999, 696px) 0 0;
    }`;
  const minified = transformSync(css, { loader: 'css', minify: true }).code.trim();
  return {
    [`${FOLDER}/arcade.css`]: css,
    [`${FOLDER}/placeholders.ts`]: `// ${NOTICE}
      export const placeholderStyles = ${JSON.stringify(minified)};`,
  };
}

/** What the menu knows of each game before it fetches its class. */
async function menuListings() {
  const options = new Map();
  for (const { id, folder } of games) {
    const { rules, features } = (await loadSource(`src/games/${folder}/spec.ts`)).spec;
    const looks = features.flatMap(({ settings = {} }) =>
      Object.keys(settings).filter((name) => settings[name].isLook),
    );
    options.set(id, [...Object.keys(rules.options), ...looks]);
  }
  const listing = ({ id, tag, className, folder, isOptIn }) => `{
    id: '${id}', tag: '${tag}', ${isOptIn ? 'isOptIn: true,' : ''} ...card${className},
    options: ${JSON.stringify(options.get(id))},
    load: async () => (await import('../../games/${folder}/element.js')).${className},
  },`;
  return `${lines(games, (game) => `import { card as card${game.className} } from '../../games/${game.folder}/view/card.js';`)}
    import type { Listing } from './listing.js';

    export const listings: Listing[] = [${lines(games, listing)}];`;
}

/** The entry points that list games, by path. */
export async function entryFiles() {
  const scripts = {
    'index.ts': lines(elements, ({ tag }) => `export * from './tags/${tag}.js';`),
    'classes.ts': `${lines(elements, (e) => `export { ${e.className} } from '../../${e.module}.js';`)}
      export type * from '../element-types.js';`,
    'loaders.ts': await loaderTable(FOLDER),
    'advisers.ts': `import type { GameTypes } from '../../core/rules.js';
      import type { Adviser } from '../../platform/search/adviser.js';

      export const advisers: Record<string, () => Promise<{ adviser: Adviser<GameTypes> }>> = {
        ${lines(
          games.filter(({ folder }) => existsSync(`src/games/${folder}/adviser.ts`)),
          ({ id, folder }) => `'${id}': () => import('../../games/${folder}/adviser.js'),`,
        )}
      };`,
    'headless.ts': headlessEntry(games, '..'),
  };
  for (const element of elements) scripts[`tags/${element.tag}.ts`] = tagEntry(element);
  for (const game of games) scripts[`headless/${game.id}.ts`] = headlessEntry([game], '../..');

  return {
    ...Object.fromEntries(
      Object.entries(scripts).map(([path, code]) => [`${FOLDER}/${path}`, `// ${NOTICE}\n${code}`]),
    ),
    'src/widgets/mode-menu/generated-listings.ts': `// ${NOTICE}\n${await menuListings()}`,
  };
}
