// The manual's links, commands and attributes are all checked. Of its samples, `npm test` runs those that
// open the guides, and the full tests run or compile every one.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { promisify } from 'node:util';
import Slugger from 'github-slugger';
import { parse } from 'node-html-parser';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cases } from '../support/depth.js';
import { startSite } from '../support/site.js';

const textOf = (path) => readFileSync(path, 'utf8');
const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const MANUAL = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);
const PAGES = ['README.md', 'CHANGELOG.md', ...MANUAL];
const GUIDES = ['start', 'friends', 'daily', 'campaign', 'leaderboard', 'adding-a-game'].map(
  (name) => `docs/${name}.md`,
);
const TESTED_ELSEWHERE = ['docs/frameworks.md', 'docs/embed.md'];

const SAMPLE = /^```(\w*)\n(.*?)^```/gms;
const samples = PAGES.filter((page) => !TESTED_ELSEWHERE.includes(page)).flatMap((page) =>
  [...textOf(page).matchAll(SAMPLE)].map(([, language, code], index) => ({
    name: `${page} #${index + 1}`,
    page,
    language,
    code,
  })),
);
const samplesIn = (wanted) => samples.filter(({ language }) => language === wanted);
const firstOfGuides = (language) =>
  GUIDES.flatMap((guide) => samplesIn(language).find(({ page }) => page === guide) ?? []);
const toRun = (language) => cases(firstOfGuides(language), samplesIn(language));

const proseOf = (page) => textOf(page).replace(SAMPLE, '');

/** A page's links within the repository, each with its path from the top. */
const linksOf = (page) =>
  matchesIn(proseOf(page), /\]\((?!http)([^)]+)/g).map((link) => {
    const [file, anchor] = link.split('#');
    return { link, anchor, path: file ? posix.join(posix.dirname(page), file) : page };
  });

function anchorsOf(page) {
  const slugger = new Slugger();
  return matchesIn(proseOf(page), /^#+ (.+)/gm).map((heading) => slugger.slug(heading));
}

describe('the manual’s text', () => {
  const { scripts, files, version } = JSON.parse(textOf('package.json'));
  const isPacked = (path) =>
    ['README.md', ...files].some((one) => `${path}/`.startsWith(`${one}/`));

  it.each(PAGES)('%s links only to files and headings that the package has', (page) => {
    const works = ({ path, anchor }) =>
      existsSync(path) && isPacked(path) && (!anchor || anchorsOf(path).includes(anchor));
    expect(linksOf(page).filter((link) => !works(link))).toEqual([]);
  });

  it('names only scripts and tools that exist, and this release’s packed files', () => {
    const all = (pattern) => PAGES.flatMap((page) => matchesIn(textOf(page), pattern));
    const inUse = MANUAL.concat('README.md').flatMap((page) =>
      matchesIn(textOf(page), /npm run ([\w:-]+)/g),
    );
    expect(inUse.filter((script) => !(script in scripts))).toEqual([]);
    expect(all(/node (tools\/\S+\.js)/g).filter((path) => !existsSync(path))).toEqual([]);
    expect(new Set(all(/-(\d[\w.-]+)\.tgz/g))).toEqual(new Set([version]));
  });

  it('has a changelog that begins with this release, which is the server’s too', () => {
    const [latest] = matchesIn(textOf('CHANGELOG.md'), /^## (.+)/gm);
    expect([latest, JSON.parse(textOf('server/package.json')).version]).toEqual([version, version]);
  });

  it('lists every page in its contents', () => {
    const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ path }) => path)];
    expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
  });
});

describe('the manual’s samples', () => {
  const attributesByTag = new Map(
    JSON.parse(textOf('custom-elements.json')).modules.map(({ declarations: [element] }) => [
      element.tagName,
      ['id', 'lang', 'style', ...element.attributes.map(({ name }) => name)],
    ]),
  );

  /** As much of a server's answer as a start screen needs. */
  const BOARD = {
    ...{ game: '2048', options: {}, state: 'open', attempts: 1, periods: ['day'] },
    ...{ day: '2027-01-01', now: '2027-01-01T12:00Z', nextDayAt: '2027-01-02T00:00Z' },
  };

  let site;
  beforeAll(async () => {
    site = await startSite();
    const { pages } = site.host;
    pages.set('/scores', '[]');
    const boards = { daily: '2048', numbers: '2048', reversi: 'reversi', duel: 'reversi' };
    for (const [name, game] of Object.entries(boards)) {
      pages.set(`/v1/boards/${name}`, JSON.stringify({ ...BOARD, game }));
      pages.set(`/v1/boards/${name}/scores`, '{ "entries": [] }');
    }
    pages.set('/v1/leagues', '{ "leagues": [] }');
    pages.set('/word-guess.js', textOf('examples/word-guess/word-guess.js'));
    const body = textOf('test/fixtures/pictures/sticky-bun.svg');
    for (const { code } of samples)
      for (const picture of matchesIn(code, /(\/bakery\/[\w.-]+)/g))
        pages.set(picture, { body, headers: { 'content-type': 'image/svg+xml' } });
  });
  afterAll(() => site.close());

  it('are only in languages that are checked', () => {
    // server/test/deployments.test.js runs the last in Caddy, and package.test.js the commands of the
    // first two. wordpress/test runs the PHP and the shortcodes.
    expect(
      samples.filter(({ language }) => !['js', 'ts', 'html', 'json', 'sh'].includes(language)),
    ).toMatchObject([
      { page: 'docs/leaderboard.md', language: 'ini' },
      { page: 'docs/leaderboard.md', language: 'dockerfile' },
      { page: 'docs/readers.md', language: 'php' },
      { page: 'docs/server.md', language: 'caddyfile' },
      ...Array(3).fill({ page: 'docs/wordpress.md', language: 'text' }),
    ]);
    for (const { code } of samplesIn('json')) JSON.parse(code);
  });

  it('give our tags only attributes that they have', () => {
    const unknown = samplesIn('html').flatMap(({ name, code }) =>
      [...attributesByTag].flatMap(([tag, known]) =>
        parse(code)
          .querySelectorAll(tag)
          .flatMap((element) => Object.keys(element.attributes))
          .filter((attribute) => !known.includes(attribute))
          .map((attribute) => `${name}: <${tag} ${attribute}>`),
      ),
    );
    expect(unknown).toEqual([]);
  });

  it.each(toRun('js'))('$name runs, and gives what its comments say', async ({ code }) => {
    const asserting = code.replace(
      /^(?!const|import)(.+); \/\/ (true|false|\d+|'[^']*')$/gm,
      'assert.equal($1, $2);',
    );
    const script = `import assert from 'node:assert/strict';\n${asserting}`;
    const running = promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
    await expect(running).resolves.toMatchObject({ stderr: '' });
  });

  it.each(toRun('html'))('$name works in a page', async ({ name, code }) => {
    // A guide's first sample must work as it stands. Later ones may leave the script out.
    const isWhole =
      /<script[^>]* src=/.test(code) || firstOfGuides('html').some((first) => first.name === name);
    const loader = isWhole ? '' : '<script type="module" src="/arcade.js"></script>';
    const page = await site.open(
      code.replaceAll(/http:\/\/localhost:8787\/(arcade\/)?|\/arcade\//g, '/') + loader,
    );
    const written = matchesIn(code, /(?:<|createElement\(')([a-z]+-[a-z\d]+)/g).join();
    const tags = await page.waitForFunction(onceDefined, { polling: 20, timeout: 20_000 }, written);
    await tags.evaluate(async (elements) => {
      await Promise.all(elements.map(({ ready }) => ready));
      await new Promise((resolve) => setTimeout(resolve, 200));
    });
    const problems = await page.evaluate('problems');
    expect([problems.filter((one) => one !== 'storage-unavailable'), page.errors]).toEqual([
      [],
      [],
    ]);
    await page.browserContext().close();
  });

  it.each(toRun('ts'))('$name compiles', async ({ code }) => {
    const { default: ts } = await import('typescript');
    const file = resolve('sample.ts');
    const options = {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2023,
      types: [],
      skipLibCheck: true,
    };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (path) => (resolve(path) === file ? code : readFile(path));
    const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host));
    expect(
      faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
    ).toEqual([]);
  });
});

/** In a page: the elements of these tags, also in a `<div>`'s shadow root, once all are defined. */
function onceDefined(tags) {
  const roots = [...document.querySelectorAll('div')].flatMap((box) => box.shadowRoot ?? []);
  const found = [document, ...roots].flatMap((root) => [...root.querySelectorAll(tags)]);
  return found.length > 0 && found.every((element) => element.matches(':defined')) && found;
}
