import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const PREFIX = '\0engine:';

/** A game's engine and the worker's loop, as the body of a function that needs nothing outside it. */
async function closedCode(folder) {
  const contents = `export { createEngine } from './ai/engine.ts';
    export { serveEngine } from ${JSON.stringify(resolve('src/platform/search/serve.ts'))};`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    write: false,
    target: 'es2022',
    globalName: 'made',
  });
  return `${outputFiles[0].text} return made;`;
}

/**
 * A Vite plugin for a build in one file. An engine runs in a worker or, where that is forbidden, in
 * the page, and would be in the file once for each. Here the worker is made from the page's copy.
 */
export function enginesOnce() {
  return {
    name: 'engines-once',
    enforce: 'pre',
    resolveId(source, importer = '') {
      const wanted = resolve(dirname(importer), source).replaceAll('\\', '/');
      const [, folder] = /^(.*)\/(?:worker\.js\?worker&inline|ai\/engine\.js)$/.exec(wanted) ?? [];
      return folder && PREFIX + folder;
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      return `function engine() { ${await closedCode(id.slice(PREFIX.length))} }
        let inPage, address;
        export const createEngine = (tables) => (inPage ??= engine()).createEngine(tables);
        export default function EngineWorker() {
          const script = ['const made = (', engine, ')(); made.serveEngine(made.createEngine);'];
          address ??= URL.createObjectURL(new Blob(script, { type: 'text/javascript' }));
          return new Worker(address);
        }`;
    },
  };
}
