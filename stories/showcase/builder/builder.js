import { connectCodeFigure } from '../code-figure.js';
import { connectPicker } from '../picker.js';
import { attributeControls, declarationsIn, styleControls, tileControls } from './controls.js';
import { Embed } from './embed.js';
import { logEvents } from './event-log.js';
import { fieldGroup } from './fields.js';

const EXTRAS = [
  {
    name: 'score-board',
    label: 'Add a score board',
    kind: 'boolean',
    description: 'Lists the best finished games under the board.',
  },
  {
    name: 'classic',
    label: 'Use one plain script',
    kind: 'boolean',
    description: 'Larger, since it has every game, but it needs no CORS.',
  },
];

const response = await fetch(new URL('../custom-elements.json', import.meta.url));
const declarations = declarationsIn(await response.json());
const games = declarations.filter(({ events }) => events.some(({ name }) => name === 'game-over'));

const inEveryGame = (list, name) =>
  games.every((game) => game[list].some((one) => one.name === name));
const isCommon = ({ name }) => name === 'lang' || inEveryGame('attributes', name);
/** The menu takes these too, and its games inherit them. */
const commonStyles = styleControls(games[0]).filter(({ name }) =>
  inEveryGame('cssProperties', name),
);

const builder = document.querySelector('#builder');
const form = builder.querySelector('form');
const preview = builder.querySelector('.preview');
const log = builder.querySelector('.events ol');
const showCode = connectCodeFigure(builder.querySelector('.snippet'));

function startEmbed(tag) {
  const declaration = declarations.find(({ tagName }) => tagName === tag);
  const attributes = attributeControls(declaration);
  const styles = games.includes(declaration) ? styleControls(declaration) : commonStyles;
  const embed = new Embed(tag, preview);
  const calling = (method) => (name, value) => {
    embed[method](name, value);
    showCode(embed.snippet);
  };
  const own = attributes.filter((control) => !isCommon(control));
  form.replaceChildren(
    fieldGroup('This game', own, calling('setAttribute'), { open: true }),
    fieldGroup('Colours and type', styles, calling('setStyle'), { open: true }),
    fieldGroup('Tile colours', tileControls(declaration), calling('setStyle')),
    fieldGroup(
      'Theme, language, saving and sound',
      attributes.filter(isCommon),
      calling('setAttribute'),
    ),
    fieldGroup('Extras', EXTRAS, calling('setExtra')),
  );
  log.replaceChildren();
  showCode(embed.snippet);
}

const eventNames = declarations.flatMap(({ events }) => events.map(({ name }) => name));
logEvents(preview, new Set(eventNames), log);
form.addEventListener('submit', (event) => event.preventDefault());
connectPicker(builder, 'game-2048', startEmbed);
