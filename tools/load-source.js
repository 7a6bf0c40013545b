import { build } from 'esbuild';

/** Imports a TypeScript module of the source into Node. What it fetches on demand is left out. */
export async function loadSource(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    logLevel: 'error',
    plugins: [
      {
        name: 'skip-dynamic-imports',
        setup: (bundler) =>
          bundler.onResolve({ filter: /./ }, ({ kind }) =>
            kind === 'dynamic-import' ? { external: true } : undefined,
          ),
      },
    ],
  });
  // Without a name, each line of a stack trace would quote the whole bundle.
  const code = Buffer.from(`${outputFiles[0].text}//# sourceURL=${path}`).toString('base64');
  return import(`data:text/javascript;base64,${code}`).catch((error) => {
    throw Error(`${path} did not load: ${error.message}`, { cause: error.stack });
  });
}
