import { defineConfig, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import { asciiOnly } from './tools/ascii-only.js';
import { elements, games } from './tools/catalogue.js';
import { fileNameOf, groupOf, nameOfChunk, onDemand, ownCopies } from './tools/chunks.js';
import { withoutFurtherLanguages } from './tools/language-scripts.js';
import { lateImports } from './tools/late-imports.js';
import { minifyTemplates } from './tools/minify-templates.js';
import { onePolicy } from './tools/one-policy.js';
import { withoutLargeWeights } from './tools/reversi/without-large-weights.js';

const GENERATED = 'src/entries/generated';
const entryOf = (tag: string): string => `${GENERATED}/tags/${tag}.ts`;

/** Asks Chrome to compile a file while it downloads, which takes that work off the page's thread. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad';

const EVERY_BUILD: UserConfig['build'] = {
  target: 'es2022',
  emptyOutDir: false,
  sourcemap: true,
  rolldownOptions: { checks: { bundlerTimings: false } },
};

const MINIFIED = { minify: true, comments: false };

/** Modules for a page, which fetch their further files as they need them. */
function splitForPages(entry: Record<string, string>, output?: Rolldown.OutputOptions): UserConfig {
  return {
    plugins: [ownCopies(), onePolicy(), lateImports()],
    build: {
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: {
          ...MINIFIED,
          chunkFileNames: fileNameOf,
          postBanner: ({ fileName }) => (/first-load\/[^/]+$/.test(fileName) ? COMPILE_AHEAD : ''),
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: groupOf, debugName: 'by job' }],
          },
          ...output,
        },
      },
    },
  };
}

/** The first step to dist/tags/<tag>.js: all that the tag starts with in one file, and its later files. */
const oneTag = (tag: string): UserConfig =>
  splitForPages(
    { [`${tag}-script`]: entryOf(tag) },
    {
      entryFileNames: onDemand('[name]'),
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          { name: `${tag}-script`, tags: ['$initial'], priority: 1 },
          { name: groupOf, debugName: 'by job' },
        ],
      },
    },
  );

/** The package's entries, for a host's own bundler or for Node. */
const forBundlers = (outDir: string, external: (string | RegExp)[]): UserConfig['build'] => ({
  outDir,
  minify: false,
  lib: {
    formats: ['es'],
    entry: {
      index: `${GENERATED}/index.ts`,
      classes: `${GENERATED}/classes.ts`,
      headless: `${GENERATED}/headless.ts`,
      ...Object.fromEntries([
        ...['ai', 'saves', 'kit', 'languages', 'loader'].map((n) => [n, `src/entries/${n}.ts`]),
        ...elements.map(({ tag }) => [`tags/${tag}`, entryOf(tag)]),
        ...games.map(({ id }) => [`headless/${id}`, `${GENERATED}/headless/${id}.ts`]),
      ]),
    },
  },
  rolldownOptions: {
    external,
    output: { chunkFileNames: (chunk) => `chunks/${nameOfChunk(chunk)}-[hash].js` },
  },
});

const MODES: Record<string, (tag: string) => UserConfig> = {
  loader: () =>
    splitForPages({ arcade: 'src/entries/loader.ts', 'arcade.kit': 'src/entries/kit.ts' }),

  tag: oneTag,

  /** The second step. tools/tag-scripts.js gives the entry. */
  'tag-script': () => ({
    build: {
      lib: { entry: {}, formats: ['es'] },
      rolldownOptions: { output: { ...MINIFIED, postBanner: COMPILE_AHEAD } },
    },
  }),

  /** One plain script with every game. */
  classic: () => ({
    plugins: [withoutFurtherLanguages(), withoutLargeWeights(), onePolicy(), asciiOnly()],
    build: {
      lib: {
        entry: 'src/entries/classic.ts',
        formats: ['iife'],
        name: 'unused',
        fileName: () => 'arcade.classic.js',
      },
      rolldownOptions: {
        output: {
          comments: false,
          minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
          // Where there is no page, as in server rendering, it does nothing.
          postBanner: 'if(typeof document!=="undefined")',
        },
      },
    },
  }),

  saves: () => ({
    build: {
      lib: { entry: { 'arcade.saves': 'src/entries/saves.ts' }, formats: ['es'] },
      rolldownOptions: { output: MINIFIED },
    },
  }),

  lib: () => ({ build: forBundlers('lib', [/^lit($|\/)/, 'idb-keyval']) }),

  /** Edge platforms ask for packages' browser builds, and Lit's throws with no DOM. So this has its Node build inside. */
  edge: () => ({
    resolve: { conditions: ['node'] },
    build: forBundlers('lib/edge', ['idb-keyval']),
  }),
};

export default defineConfig(({ mode }) => {
  const [name, tag] = mode.split(':');
  const { plugins, resolve, build } = MODES[name]?.(tag) ?? {};
  return {
    plugins: [minifyTemplates(), plugins],
    resolve,
    // A worker is a blob, from whose address no map can be found.
    worker: {
      plugins: () => [{ name: 'no-map', outputOptions: (all) => ({ ...all, sourcemap: false }) }],
    },
    build: build && mergeConfig(EVERY_BUILD, build),
    test: {
      include: ['test/**/*.test.js'],
      testTimeout: 60_000,
      hookTimeout: 60_000,
      maxWorkers: 2,
    },
  };
});
