import { build } from 'esbuild';

/** An element's own module, and then every one that it has in its first load. */
export async function firstLoadOf({ module }) {
  const source = `src/${module}.ts`;
  const { metafile } = await build({
    entryPoints: [source],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    packages: 'external',
    external: ['*?worker&inline'],
  });
  const found = new Set([source]);
  for (const path of found)
    for (const { path: next, kind, external } of metafile.inputs[path].imports)
      if (kind === 'import-statement' && !external) found.add(next);
  return [...found];
}
