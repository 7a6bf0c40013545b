// Everything that can be set for a tag. A setting's `sets` says what it becomes: an `attribute`, a
// `style`, a `widget`, or something that only the `builder` reads.
import { TAG_NAMES } from '../picker.js';
import { attributeControls, declarationsIn, styleControls, tileControls } from './controls.js';
import { DETAILS } from './details.js';
import { capitalised } from './words.js';

const response = await fetch(new URL('../custom-elements.json', import.meta.url));
export const declarations = declarationsIn(await response.json());

const declarationOf = (tag) => declarations.find(({ tagName }) => tagName === tag);
const has = (list, wanted) => list.some(({ name }) => name === wanted);
const games = declarations.filter(({ events }) => has(events, 'game-over'));
const widgets = declarations.filter(({ attributes }) => has(attributes, 'for'));

export const GAME_TAGS = games.map(({ tagName }) => tagName);

/** In a snippet, one reader's token would sign every visitor in as that reader. */
const NOT_FOR_SNIPPETS = ['player-token'];
/** The builder has a switch of its own for this, as a frame takes it too and a preview must not wait. */
const LOADING = 'loading';
/** A widget gets these from its game. */
export const SHARED_WITH_WIDGETS = ['theme', 'lang'];

const BUILDERS_OWN = [
  { name: 'share-link', kind: 'text', sets: 'attribute', attribute: 'share' },
  { name: 'max-width', kind: 'text', sets: 'style', fallback: '480px' },
  { name: 'height', kind: 'text', sets: 'style' },
  { name: 'page-font', kind: 'boolean', sets: 'builder' },
  { name: LOADING, kind: 'boolean', sets: 'builder' },
  { name: 'classic', kind: 'boolean', sets: 'builder' },
];

const inGames = (wanted) =>
  games.flatMap(({ attributes }) => attributes.filter(({ name }) => name === wanted));

function attributeSettings(tag) {
  return attributeControls(declarationOf(tag))
    .filter(({ name }) => ![...NOT_FOR_SNIPPETS, LOADING].includes(name))
    .map((control) => {
      const { name, description } = control;
      const namesakes = inGames(name);
      // Reversi's `size` is not that of 2048, so each game keeps its own.
      const isOwn = new Set(namesakes.map(({ option }) => JSON.stringify(option))).size > 1;
      return {
        ...control,
        sets: 'attribute',
        attribute: name,
        key: isOwn ? `${tag}.${name}` : name,
        description: description.startsWith('Passed on') ? namesakes[0].description : description,
        ...(name === 'games' && { kind: 'several', options: GAME_TAGS }),
      };
    });
}

function styleSettings(tag) {
  const declaration = declarationOf(tag);
  // A menu's games inherit from it.
  const inherited = styleControls(games[0]).filter(({ name }) =>
    games.every(({ cssProperties }) => has(cssProperties, name)),
  );
  const own = games.includes(declaration) ? styleControls(declaration) : inherited;
  return [...own, ...tileControls(declaration)].map((control) => ({
    ...control,
    sets: 'style',
    key: control.name.slice(2),
  }));
}

function widgetSettings(declaration) {
  const widget = declaration.tagName;
  const attributes = attributeControls(declaration)
    .filter(({ name }) => !['for', LOADING, ...SHARED_WITH_WIDGETS].includes(name))
    .map((control) => ({
      ...control,
      name: `${widget}.${control.name}`,
      sets: 'attribute',
      widget,
      attribute: control.name,
      isNeeded: ({ value }) => value(widget),
    }));
  return [{ name: widget, kind: 'boolean', sets: 'widget' }, ...attributes];
}

/** "Pool width" for `pool-width`, and "Tile 8" for `--arcade-tile-8`. */
const labelOf = (name) => capitalised(name.replace(/^--arcade-|.*\./, '').replaceAll('-', ' '));

/** By tag, its settings. Each has a `key`, which is its name in the page's address. */
export const SETTINGS = Object.fromEntries(
  Object.keys(TAG_NAMES).map((tag) => [
    tag,
    [
      ...attributeSettings(tag),
      ...styleSettings(tag),
      ...widgets.flatMap(widgetSettings),
      ...BUILDERS_OWN,
    ].map((setting) => ({
      key: setting.name,
      label: labelOf(setting.name),
      ...setting,
      ...DETAILS[setting.name],
      ...DETAILS[`${tag}.${setting.name}`],
    })),
  ]),
);
