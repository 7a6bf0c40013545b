import { defineConfig, type UserConfig } from 'vite';
import { asciiOnly } from './tools/ascii-only.js';
import { elements, games } from './tools/catalogue.js';
import { chunkOf, nameOfChunk, separateCopies, separateMenu } from './tools/chunks.js';
import { enginesOnce } from './tools/engines-once.js';
import { withoutFurtherLanguages } from './tools/language-scripts.js';
import { minifyTemplates } from './tools/minify-templates.js';
import { trimLit } from './tools/trim-lit.js';

const GENERATED = 'src/entries/generated';

/** What dist/arcade.js and dist/arcade.kit.js fetch. tools/build.js writes these. */
const chunks: UserConfig['build'] = {
  write: false,
  lib: {
    formats: ['es'],
    entry: {
      kit: 'src/entries/kit.ts',
      ...Object.fromEntries(elements.map(({ tag }) => [tag, `${GENERATED}/tags/${tag}.ts`])),
    },
  },
  rolldownOptions: {
    checks: { bundlerTimings: false },
    optimization: { inlineConst: { mode: 'all', pass: 3 } },
    preserveEntrySignatures: 'allow-extension',
    output: {
      minify: true,
      comments: false,
      chunkFileNames: (chunk) => `${nameOfChunk(chunk)}.js`,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: chunkOf, debugName: 'by tag' }],
      },
    },
  },
};

/** dist/arcade.js. */
const loader: UserConfig['build'] = {
  lib: { entry: 'src/entries/loader.ts', formats: ['es'], fileName: () => 'arcade.js' },
  rolldownOptions: {
    external: [/^\.\/chunks\//],
    makeAbsoluteExternalsRelative: false,
    output: { minify: true, comments: false },
  },
};

/** dist/arcade.classic.js: one plain script with everything. */
const classic: UserConfig['build'] = {
  lib: {
    entry: 'src/entries/classic.ts',
    formats: ['iife'],
    name: 'unused',
    fileName: () => 'arcade.classic.js',
  },
  // Where there is no page, as in server rendering, it does nothing.
  rolldownOptions: { output: { minify: true, postBanner: 'if(typeof document!=="undefined")' } },
};

/** dist/arcade.saves.js: the saves entry, for a page that has no bundler. */
const saves: UserConfig['build'] = {
  lib: { entry: 'src/entries/saves.ts', formats: ['es'], fileName: () => 'arcade.saves.js' },
  rolldownOptions: { output: { minify: true, comments: false } },
};

/** dist/lib: the package's entries, for a host's own bundler or for Node. */
const lib: UserConfig['build'] = {
  outDir: 'dist/lib',
  minify: false,
  lib: {
    formats: ['es'],
    entry: {
      index: `${GENERATED}/index.ts`,
      classes: `${GENERATED}/classes.ts`,
      headless: `${GENERATED}/headless.ts`,
      ai: 'src/entries/ai.ts',
      saves: 'src/entries/saves.ts',
      kit: 'src/entries/kit.ts',
      languages: 'src/entries/languages.ts',
      ...Object.fromEntries([
        ...elements.map(({ tag }) => [`tags/${tag}`, `${GENERATED}/tags/${tag}.ts`]),
        ...games.map(({ id }) => [`headless/${id}`, `${GENERATED}/headless/${id}.ts`]),
      ]),
    },
  },
  rolldownOptions: {
    external: [/^lit($|\/)/, 'idb-keyval'],
    output: { chunkFileNames: (chunk) => `chunks/${nameOfChunk(chunk)}-[hash].js` },
  },
};

/**
 * dist/edge: the same entries with Lit's build for servers inside. Edge platforms ask for packages'
 * browser builds, and Lit's throws where there is no DOM.
 */
const edge: UserConfig['build'] = {
  ...lib,
  outDir: 'dist/edge',
  rolldownOptions: { ...lib.rolldownOptions, external: ['idb-keyval'] },
};

const BUILDS: Record<string, UserConfig['build']> = { chunks, loader, classic, saves, lib, edge };

export default defineConfig(({ mode }) => ({
  plugins: [
    minifyTemplates(),
    mode === 'chunks' && [separateMenu(), separateCopies(), trimLit()],
    mode === 'classic' && [withoutFurtherLanguages(), enginesOnce(), asciiOnly()],
  ],
  resolve: mode === 'edge' ? { conditions: ['node'] } : {},
  build: mode in BUILDS ? { target: 'es2022', emptyOutDir: false, ...BUILDS[mode] } : {},
  test: { include: ['test/**/*.test.js'], testTimeout: 60_000, hookTimeout: 60_000, maxWorkers: 2 },
}));
