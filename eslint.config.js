import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { games } from './tools/catalogue.js';

/** A game's files that face the browser. All its others are pure. */
const VIEW_FILES = ['src/games/**/{element,spec,adviser,worker}.ts', 'src/games/**/view/**'];

const layer = (name) => ({
  regex: `(^|/)${name}/`,
  message: `This layer may not import ${name}/.`,
});
const browserLibraries = { regex: '^(lit|idb-keyval)', message: 'Pure code needs no browser.' };
const NO_MARKUP = {
  selector:
    'Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|unsafeHTML|unsafeSVG|styleMap)$/]',
  message: 'Text stays text, and a strict CSP must keep working.',
};
const INEXACT = 'Engines round this differently, which would break replays.';
const EXACT_MATH = 'abs|ceil|floor|round|trunc|sign|min|max|sqrt|imul|clz32|fround|PI';
const PURE_SYNTAX = [
  {
    selector: `MemberExpression[object.name=Math][property.name!=/^(${EXACT_MATH}|random)$/]`,
    message: INEXACT,
  },
  { selector: 'BinaryExpression[operator="**"][left.value!=2]', message: INEXACT },
];

/** Forbids some imports, whether static or dynamic, and perhaps more syntax. */
const imports = (patterns, syntax = []) => ({
  'no-restricted-imports': ['error', { patterns }],
  'no-restricted-syntax': [
    'error',
    NO_MARKUP,
    ...syntax,
    ...patterns.map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
      message,
    })),
  ],
});

/** Imports run down this list, and never up. */
const LAYERS = [
  'entries',
  'embed',
  'widgets',
  'games',
  'kit',
  'features',
  'element',
  'runtime',
  'languages',
  'platform',
  'core',
];
const above = (name) => LAYERS.slice(0, LAYERS.indexOf(name)).map(layer);

const folders = [...new Set(games.map(({ folder }) => folder.split('/')[0]))];
const otherGames = (own) =>
  folders
    .filter((folder) => folder !== own)
    .map((folder) => ({
      regex: `(^|/)${folder}/`,
      message: 'No game imports another.',
    }));

/** For a file of a game that is written on the kit, so many folders deep: all else that is outside that game. */
const beyondTheKit = (depth, parts) => ({
  regex: `^(?!\\./${'|\\.\\./\\w'.repeat(depth)}|(\\.\\./){${depth + 2}}kit/(${parts})\\.js$)`,
  message: 'This game imports from the kit alone.',
});

const featureNames = readdirSync(new URL('src/features', import.meta.url)).filter(
  (name) => !name.includes('.'),
);
const otherFeatures = (own) => ({
  regex: `^(\\.\\./)+(features/)?(${featureNames.filter((name) => name !== own).join('|')})/`,
  message: 'No feature imports another. What two share belongs in a layer below.',
});
const NO_BACK_DOOR = {
  selector: 'Identifier[name=/^(getRootNode|shadowRoot|renderRoot|rootOf)$/]',
  message:
    'A feature or a view has its context and element/shell*.ts, and no other way to the element.',
};

const PORTABLE = ['structuredClone', 'AbortSignal', 'AbortController', 'TextDecoder'];
const pureRules = {
  'no-restricted-globals': [
    'error',
    'Date',
    'globalThis',
    ...Object.keys(globals.browser).filter((name) => !PORTABLE.includes(name)),
  ],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random', message: 'Draw from the seeded generator.' },
  ],
};

export default ts.config(
  { ignores: ['dist', 'lib', 'types', 'server/dist', 'storybook-static', 'showcase-static'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['test/**/*.browser.js', 'test/support/**'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['src/**/*.ts', 'server/{src,admin}/**/*.ts'],
    extends: [
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', NO_MARKUP],
    },
  },

  LAYERS.slice(1).map((name) => ({ files: [`src/${name}/**`], rules: imports(above(name)) })),
  { files: ['src/core/**'], rules: imports([browserLibraries, ...above('core')], PURE_SYNTAX) },
  { files: ['src/core/**'], ignores: ['src/core/{seed,pace}.ts'], rules: pureRules },
  {
    files: ['src/runtime/**'],
    rules: imports([{ regex: '^lit', message: 'A run needs no drawing.' }, ...above('runtime')]),
  },
  featureNames.map((name) => ({
    files: [`src/features/${name}/**`],
    rules: imports([...above('features'), otherFeatures(name)], [NO_BACK_DOOR]),
  })),
  folders.flatMap((folder) => [
    {
      files: [`src/games/${folder}/**/*.ts`],
      rules: imports([...above('games'), ...otherGames(folder)], [NO_BACK_DOOR]),
    },
    {
      files: [`src/games/${folder}/**/*.ts`],
      ignores: VIEW_FILES,
      rules: {
        ...pureRules,
        ...imports(
          [browserLibraries, ...above('core'), layer('view'), ...otherGames(folder)],
          PURE_SYNTAX,
        ),
      },
    },
  ]),
  games
    .filter(({ isOnKit }) => isOnKit)
    .flatMap(({ folder }) => [
      {
        files: [`src/games/${folder}/**/*.ts`],
        rules: imports([beyondTheKit(0, 'rules|element|templates')], [NO_BACK_DOOR]),
      },
      {
        files: [`src/games/${folder}/*/*.ts`],
        rules: imports([beyondTheKit(1, 'rules|element|templates')], [NO_BACK_DOOR]),
      },
      {
        files: [`src/games/${folder}/*.ts`],
        ignores: VIEW_FILES,
        rules: imports([beyondTheKit(0, 'rules'), layer('view')], PURE_SYNTAX),
      },
    ]),
);
