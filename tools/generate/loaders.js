// The loader's table. Whatever fetches a file for an attribute says so in its JSDoc, as
// `@needs <selector> - <module>`, and the loader then asks for that file beside the tag's code.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { elements } from '../catalogue.js';
import { firstLoadOf } from './first-load.js';

/** Each need of a game, as its line in the table. */
async function needsOf(game, folder) {
  return (await firstLoadOf(game)).flatMap((path) =>
    Array.from(
      readFileSync(path, 'utf8').matchAll(/@needs (.+) - (\S+)/g),
      ([, selector, file]) => {
        const module = posix.relative(folder, posix.join(posix.dirname(path), file));
        return `['${selector}', () => import('${module}')],`;
      },
    ),
  );
}

export async function loaderTable(folder) {
  const needs = new Map();
  for (const game of elements.filter(({ id }) => id)) needs.set(game, await needsOf(game, folder));
  const common = [...needs.values()].reduce((all, own) => all.filter((one) => own.includes(one)));
  const loader = (element) => {
    const { id, tag } = element;
    const own = needs.get(element)?.filter((one) => !common.includes(one)) ?? [];
    return `'${tag}': {
      game: ${id ? `'${id}'` : null},
      fetch: () => import('./tags/${tag}.js'),
      ${own.length > 0 ? `ownNeeds: [${own.join('')}],` : ''}
    },`;
  };
  return `type Fetch = () => Promise<unknown>;

    /** A file that a game starts with if it matches the selector. */
    type Need = [selector: string, fetch: Fetch];

    export const needs: Need[] = [${common.join('')}];

    export const loaders: Record<string, { game: string | null; fetch: Fetch; ownNeeds?: Need[] }> = {
      ${elements.map(loader).join('\n')}
    };`;
}
