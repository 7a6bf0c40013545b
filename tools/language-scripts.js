// The classic script keeps five languages. Any other comes as a plain script beside it.
import { buildSync } from 'esbuild';
import { loadSource } from './load-source.js';

/** A Vite plugin that leaves the further languages out. */
export function withoutFurtherLanguages() {
  return {
    name: 'without-further-languages',
    enforce: 'pre',
    load: (id) =>
      /languages[\\/]further\.ts$/.test(id) ? 'export const furtherLanguages = {};' : undefined,
  };
}

/** Writes dist/languages/<tag>.js for every language, in ASCII, so that a page's charset does not matter. */
export async function writeLanguageScripts() {
  const { builtIn } = await loadSource('src/languages/built-in.ts');
  for (const tag of Object.keys(builtIn)) {
    const contents = `import { supplyLanguage } from './added.ts';
      import table from './${tag}.ts';
      supplyLanguage('${tag}', table);`;
    buildSync({
      stdin: { contents, resolveDir: 'src/languages' },
      outfile: `dist/languages/${tag}.js`,
      bundle: true,
      minify: true,
      target: 'es2022',
    });
  }
}
