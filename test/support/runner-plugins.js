import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { elements, games } from '../../tools/catalogue.js';

/** Gives browser tests the catalogue, which Node reads from disk. */
export function cataloguePlugin() {
  return {
    name: 'catalogue',
    serve: ({ path }) =>
      path === '/tools/catalogue.js' ? `export const games = ${JSON.stringify(games)};` : undefined,
  };
}

/** Defines every tag, from the source or from the built files as the loader fetches them. */
export function elementsPlugin(isSource) {
  const fromBuild = `import { discover } from '/dist/arcade.js';
    const tags = document.createElement('div');
    tags.innerHTML = '${elements.map(({ tag }) => `<${tag}></${tag}>`).join('')}';
    await discover(tags);`;
  const code = isSource ? `import '/src/entries/generated/index.ts';` : fromBuild;
  const paths = {
    '/test/elements-under-test.js': '/test/elements-under-test.js',
    'arcade-elements/kit': isSource ? '/src/entries/kit.ts' : '/dist/arcade.kit.js',
    'arcade-elements/languages': isSource ? '/src/entries/languages.ts' : '/dist/arcade.js',
  };
  return {
    name: 'elements',
    resolveImport: ({ source }) => paths[source],
    serve: ({ path }) => (path === '/test/elements-under-test.js' ? code : undefined),
  };
}

/** matter-js is CommonJS, which a browser cannot import until it is bundled. */
export function commonJsPlugin() {
  return {
    name: 'common-js',
    async serve({ path }) {
      if (!path.includes('/node_modules/matter-js/')) return undefined;
      const { outputFiles } = await build({
        entryPoints: [`.${path}`],
        bundle: true,
        format: 'esm',
        write: false,
      });
      return outputFiles[0].text;
    },
  };
}

/** Does for `?worker&inline` what Vite does: bundles the worker into a blob. */
export function inlineWorkerPlugin() {
  return {
    name: 'inline-worker',
    async serve({ path, query }) {
      if (!('worker' in query)) return undefined;
      const entryPoints = [`.${path.replace(/\.js$/, '.ts')}`];
      const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
      const blob = `new Blob([${JSON.stringify(outputFiles[0].text)}], { type: 'text/javascript' })`;
      return {
        type: 'js',
        body: `export default function () { return new Worker(URL.createObjectURL(${blob})); }`,
      };
    },
  };
}

/** Names the skipped tests, and leaves the counts where tools/tally.js asks for them. */
export function countReporter() {
  const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);
  return {
    stop({ sessions }) {
      const tests = sessions.flatMap((session) => testsOf(session.testResults));
      const skips = tests.filter((test) => test.skipped);
      for (const { name } of skips) console.log(`Skipped in ${sessions[0].browser.name}: ${name}`);

      const skipped = skips.length;
      const passed = tests.filter((test) => test.passed).length;
      const failed =
        tests.length - passed - skipped + sessions.filter(({ errors }) => errors.length).length;
      const { TEST_COUNTS } = process.env;
      if (TEST_COUNTS) writeFileSync(TEST_COUNTS, JSON.stringify({ passed, failed, skipped }));
      else console.log(`${passed} passed, ${failed} failed`);
    },
  };
}
