import { cpSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import Eleventy from '@11ty/eleventy';
import * as pagefind from 'pagefind';
import { readContents } from './contents.js';
import { layout } from './layout.js';
import { pageOf } from './addresses.js';

/** Eleventy writes relative links, so the manual works from any folder of any host. */
async function renderPages(docs, output) {
  const contents = readContents(docs);
  const eleventy = new Eleventy(relative('.', docs), relative('.', output), {
    quietMode: true,
    configPath: false,
    config(config) {
      config.setTemplateFormats(['md']);
      // Samples hold braces, which no template language may read.
      config.addGlobalData('templateEngineOverride', 'md');
      config.addTemplate('CHANGELOG.md', readFileSync('CHANGELOG.md', 'utf8'), { folder: '.' });
      config.addTemplate('_includes/layout.11ty.js', {
        data: {},
        render: (data) => layout(data, contents),
      });
      config.addGlobalData('layout', 'layout.11ty.js');
      config.addGlobalData('permalink', () => (data) => pageOf(data.page.inputPath));
    },
  });
  await eleventy.write();
}

/** Pagefind's index is static files, which its script searches in the reader's browser. */
async function writeSearchIndex(output) {
  const orThrow = (answer) => {
    if (answer.errors.length > 0) throw Error(`Pagefind failed: ${answer.errors.join(' ')}`);
    return answer;
  };
  try {
    const { index } = orThrow(await pagefind.createIndex());
    orThrow(await index.addDirectory({ path: output }));
    orThrow(await index.writeFiles({ outputPath: join(output, 'pagefind') }));
  } finally {
    await pagefind.close();
  }
}

/** Renders the Markdown in `docs`, and the changelog, into the site in `folder`. */
export async function buildManual(folder, docs = 'docs') {
  const output = join(folder, 'manual');
  await renderPages(docs, output);
  cpSync(join(import.meta.dirname, 'assets'), output, { recursive: true });
  cpSync(docs, output, { recursive: true, filter: (path) => !path.endsWith('.md') });
  await writeSearchIndex(output);
}
