// What the plugin knows of the library. Names, choices, defaults and help come from the manifest.
import { readFileSync } from 'node:fs';
import { games } from '../tools/catalogue.js';
import { controlFor, declarationsIn } from '../stories/showcase/builder/controls.js';
import { TAG_NAMES } from '../stories/showcase/picker.js';

/** The plugin sets these itself. With them an author could send a reader's token elsewhere. */
const NOT_FOR_AUTHORS = ['server', 'player-token', 'for'];

/** The block's settings, as far as a tag has them. One that `isRule` gives way to a leaderboard. */
const MAIN = [
  { name: 'games', group: 'game', isRule: true, help: 'Such as “2048 sudoku reversi”.' },
  { name: 'size', group: 'game', isRule: true },
  { name: 'difficulty', group: 'game', isRule: true },
  { name: 'level', group: 'game', isRule: true },
  { name: 'skin', group: 'game' },
  { name: 'time-limit', group: 'clock', help: 'Seconds, or a time such as 1:30.' },
  { name: 'attempts', group: 'clock', label: 'Tries a day', help: 'Leave it empty for no limit.' },
  { name: 'start-screen', group: 'clock' },
  { name: 'share', group: 'scores', label: 'Share button', help: 'Players can post their result.' },
  { name: 'challenge', group: 'scores', help: 'Players can send a friend the same game to beat.' },
  { name: 'game-stats', group: 'scores', kind: 'switch', label: 'Statistics' },
  { name: 'score-board', group: 'scores', kind: 'switch' },
  {
    name: 'score-board-leagues',
    group: 'scores',
    kind: 'switch',
    label: 'Private leagues',
    help: 'Players can found a league under the score board.',
    needs: 'leaderboard',
  },
  { name: 'label', group: 'look', label: 'Title', help: 'In place of the game’s own name.' },
  { name: 'theme', group: 'look' },
  { name: 'accent', group: 'look', kind: 'colour', label: 'Your colour' },
  { name: 'width', group: 'look', kind: 'text', label: 'Greatest width', fallback: '480' },
  {
    name: 'loading',
    group: 'look',
    kind: 'switch',
    on: 'lazy',
    label: 'Load when in sight',
    help: 'For a game far down a long page.',
  },
];

const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

function fieldOf(main, declaration) {
  const attribute = declaration.attributes.find(({ name }) => name === main.name);
  const label = inWords(main.name);
  if (main.kind) return { label, ...main };
  if (!attribute) return [];
  const { kind, options } = controlFor(attribute);
  return {
    label,
    kind: { boolean: 'switch', select: 'choice', text: 'text' }[kind],
    choices: options?.map((value) => ({ value, label: inWords(value) })),
    fallback: attribute.default?.replaceAll("'", ''),
    help: attribute.description.replaceAll('`', ''),
    ...main,
  };
}

export function pluginCatalogue() {
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const declarations = declarationsIn(read('custom-elements.json'));
  const namesOf = ({ attributes }) =>
    attributes.map(({ name }) => name).filter((name) => !NOT_FOR_AUTHORS.includes(name));
  const switchesOf = ({ attributes }) =>
    attributes.filter(({ type }) => /\bboolean\b/.test(type.text)).map(({ name }) => name);
  return {
    version: read('package.json').version,
    attributes: Object.fromEntries(declarations.map((one) => [one.tagName, namesOf(one)])),
    switches: Object.fromEntries(declarations.map((one) => [one.tagName, switchesOf(one)])),
    games: [...games, { id: 'menu', tag: 'mode-menu' }].map(({ id, tag }) => {
      const declaration = declarations.find(({ tagName }) => tagName === tag);
      return {
        id,
        tag,
        title: TAG_NAMES[tag],
        fields: MAIN.flatMap((main) => fieldOf(main, declaration)),
      };
    }),
  };
}
