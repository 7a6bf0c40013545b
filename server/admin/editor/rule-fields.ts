// The game and its rules. Each field follows from its option's declaration.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { OptionForm } from '../../src/desk/game-forms.js';
import { gameArt } from '../parts/art.js';
import { choiceField, linesField, more, switchField, textField } from '../parts/fields.js';
import { attributeText } from '../parts/preview.js';
import { capital } from '../words.js';
import { withField, type Form } from './form.js';
import { withGame, withGoals } from './starts.js';
import { wordingOf } from './wording.js';

/** These stand in view, and the rest under “More rules”. */
const MAIN = ['timeLimit', 'level', 'difficulty'];

/** A match has no clock, no undo and no computer, and the seats give the colours. */
const NOT_FOR_TWO = ['timeLimit', 'undos', 'level', 'player'];

function optionField({ settings, reading, change, at }: Form, option: OptionForm): TemplateResult {
  const { name, kind, choices, setsPosition } = option;
  const written = settings.options[name];
  const usual = reading?.options[name] ?? option.default;
  const set = (value: unknown): void =>
    change({ options: withField(settings.options, name, value) });
  const field = {
    ...at(`options.${name}`),
    ...wordingOf(option),
    value: attributeText(written) ?? '',
    set,
  };
  if (kind === 'flag') return switchField({ ...field, value: !!(written ?? usual) });
  if (setsPosition) return linesField(field);
  if (choices)
    return choiceField(
      { ...field, value: String(written ?? usual) },
      choices.map(String).map((one) => [one, capital(one)]),
    );
  const blank = option.default === null ? 'Automatic' : 'None';
  const placeholder = attributeText(written === undefined ? usual : option.default) ?? blank;
  return textField({ ...field, placeholder }, kind === 'range' ? 'numeric' : 'text');
}

const RANKINGS: [string, string][] = [
  ['score', 'The highest score'],
  ['time', 'The fastest win'],
  ['moves', 'The win in fewest moves'],
];

function rankField({ settings, game, rankBy, change, at }: Form): TemplateResult {
  const set = (value: string): void => {
    const chosen = value as Form['rankBy'];
    change({ rankBy: chosen, rewards: withGoals(settings.rewards, chosen) });
  };
  // In Reversi the score can fall, so a player could let the clock run out while ahead.
  const mustEnd = game.id === 'reversi' && settings.options.timeLimit;
  const unfinished = mustEnd
    ? 'A game whose time runs out is not ranked, and wins nothing.'
    : undefined;
  const hint = rankBy === 'score' ? unfinished : 'A game that is not won is not ranked.';
  return choiceField(
    { ...at('rankBy'), label: 'First place goes to', hint, value: rankBy, set },
    RANKINGS,
  );
}

export function ruleFields(form: Form): TemplateResult {
  const { games, game, settings, change, at } = form;
  // A position of the board's own would be the same every day. Puzzles set one for each date.
  const offered = game.options
    .filter(({ name }) => settings.seats === 1 || !NOT_FOR_TWO.includes(name))
    .filter(
      ({ name, kind, setsPosition }) =>
        kind !== 'object' && (!setsPosition || name in settings.options),
    );
  const [main, rest] = [true, false].map((isMain) =>
    offered.filter(({ name }) => MAIN.includes(name) === isMain),
  );
  const fieldsOf = (options: OptionForm[]): unknown =>
    keyed(
      game.id,
      options.map((option) => optionField(form, option)),
    );
  return html`<div class="games" role="radiogroup" aria-label="Game">
      ${games
        .filter(({ seats }) => seats.includes(settings.seats))
        .map(
          (one) =>
            html`<label>
              <input
                type="radio"
                name="game"
                value=${one.id}
                .checked=${live(one === game)}
                @change=${() => change(withGame(form, one))}
              />
              ${gameArt(one.id)}${one.name}
            </label>`,
        )}
    </div>
    <div class="fields">${fieldsOf(main)}${settings.seats === 1 ? rankField(form) : nothing}</div>
    ${
      rest.length > 0
        ? more(
            'More rules',
            rest.some(({ name }) => at(`options.${name}`).fault),
            fieldsOf(rest),
          )
        : nothing
    }`;
}
