// What the build does to the chunks after the bundler, to make them smaller once gzipped.
import { minify } from 'terser';
import { minifySync } from 'vite';
import { withFunctionsArranged, withTextsLast } from './arrange.js';
import { elements } from './catalogue.js';
import { shortNames } from './short-names.js';

/**
 * The one file that repays the slow steps, and that gzip treats in two parts. Other files reach it
 * only by `import` statements, so its exports can have any name.
 */
const LARGEST = 'every-game.js';

/** The files that a tag starts with, and those of a whole game, other than small ones. */
const FIRST_FRAME = [LARGEST, ...elements.map(({ tag }) => `${tag}.js`)];
const WHOLE_GAME = [...FIRST_FRAME, 'sound-game-sounds.js'];

/** Those of the game with the tightest budget. */
const ARRANGED = [LARGEST, 'sound-game-sounds.js', `${elements[0].tag}.js`];

/** Terser finds half a per cent that the bundler's minifier leaves, but it is slow. */
async function compressed({ fileName, code }) {
  if (!WHOLE_GAME.includes(fileName)) return code;
  const compress = { passes: fileName === LARGEST ? 2 : 1, keep_fargs: false };
  return (await minify(code, { module: true, ecma: 2022, compress })).code;
}

/** The bundler's minifier has the last word, as its variables' names compress better. */
function minified(fileName, source, options) {
  const { code, errors } = minifySync(fileName, source, { module: true, ...options });
  if (errors.length > 0) throw Error(`${fileName} cannot be minified: ${errors[0].message}`);
  return code;
}

function finished({ fileName, code }, names) {
  const mangleProps = { include: RegExp(`^(${Object.keys(names).join('|')})$`), cache: names };
  const small = minified(fileName, code, { compress: { target: 'es2022' }, mangleProps });
  if (fileName !== LARGEST) return small;
  return minified(fileName, withTextsLast(small), { compress: false });
}

/** Reads `a as b,c` as `[['a', 'b'], ['c', 'c']]`. */
export const pairsIn = (list) =>
  list
    .split(',')
    .map((item) => item.split(' as '))
    .map(([from, to = from]) => [from, to]);

/** Exports each thing from a file under the name that it has there, which halves the list. */
export function withPlainExports(chunks, file) {
  const [statement, list] = /\bexport\{([^}]+)\};?/.exec(
    chunks.find(({ fileName }) => fileName === file).code,
  );
  const names = new Map(pairsIn(list).map(([own, exported]) => [exported, own]));
  const plain = `export{${[...new Set(names.values())].sort()}};`;
  const taken = RegExp(`(?<=\\b(?:import|export)\\{)[^}]+(?=\\}from"\\./${file}")`, 'g');
  const renamed = (list) =>
    pairsIn(list).map(([from, to]) => `${names.get(from) ?? from} as ${to}`);
  return chunks.map((chunk) => ({
    ...chunk,
    code:
      chunk.fileName === file
        ? chunk.code.replace(statement, () => plain)
        : chunk.code.replace(taken, renamed),
  }));
}

const withCode = (chunks, codeOf) =>
  Promise.all(chunks.map(async (chunk) => ({ ...chunk, code: await codeOf(chunk) })));

/**
 * Asks Chrome to compile a file's functions while it downloads, on another thread. Otherwise each
 * is compiled on the page's thread when it is first called, which holds up the first frame.
 */
export const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

/** `sourceNames` is the promise that `findNames` gave. */
export async function squeezed(bundled, sourceNames) {
  let chunks = await withCode(bundled, compressed);
  const names = shortNames(chunks, await sourceNames);
  chunks = await withCode(chunks, (chunk) => finished(chunk, names));
  chunks = withPlainExports(chunks, LARGEST);
  chunks = await withCode(chunks, ({ fileName, code }) =>
    ARRANGED.includes(fileName) ? withFunctionsArranged(code) : code,
  );
  return withCode(chunks, ({ fileName, code }) =>
    FIRST_FRAME.includes(fileName) ? COMPILE_AHEAD + code : code,
  );
}
