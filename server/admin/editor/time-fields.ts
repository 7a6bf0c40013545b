// When a board is open, what it deals, and how often a player may try.
import { html, type TemplateResult } from 'lit';
import { addDays, dayAt, isDay, type Day } from '../../../src/core/days.js';
import { USUAL_MOVE_SECONDS } from '../../src/config/match.js';
import { choiceField, more, switchField, textField } from '../parts/fields.js';
import { some } from '../words.js';
import { typedCount, type Form } from './form.js';

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

const DEALS: [string, string][] = [
  ['random', 'A new game on every try'],
  ['day', 'One for everyone, each day'],
  ['week', 'One for everyone, each week'],
];

const TURNS = {
  60: '1 minute',
  300: '5 minutes',
  3600: '1 hour',
  86_400: '1 day',
  259_200: '3 days',
  604_800: '1 week',
};

const REPLAYS: [string, string][] = [
  ['true', 'Once they give nothing away'],
  ['always', 'At once'],
  ['false', 'Never'],
];

/** A board closes as the day after its last begins, so `shift` is -1 for that. */
function dayOf(moment: string | undefined, zone: string, shift: number): Day {
  if (!moment) return '';
  return isDay(moment) ? addDays(moment, shift) : dayAt(Date.parse(moment) + shift, zone);
}

function dateFields({ settings: { timeZone, opens, closes }, change, at }: Form): TemplateResult[] {
  const isOver =
    !!closes &&
    (isDay(closes) ? closes <= dayAt(Date.now(), timeZone) : Date.parse(closes) <= Date.now());
  // A year that is half typed is a date too, and must not be written back.
  const setDay = (set: (day: Day | undefined) => void) => (text: string) =>
    (!text || isDay(text)) && set(text || undefined);
  const zones = [...new Set([timeZone, ...ZONES])]
    .sort()
    .map((zone): [string, string] => [zone, zone.replaceAll('_', ' ')]);
  return [
    textField(
      {
        ...at('opens'),
        label: 'First day',
        hint: 'Leave it blank to open at once.',
        value: dayOf(opens, timeZone, 0),
        set: setDay((day) => change({ opens: day })),
      },
      'date',
    ),
    textField(
      {
        name: 'closes',
        fault: at('closes').fault && 'The last day cannot be before the first.',
        label: 'Last day',
        hint: isOver
          ? 'This is over, so the board is closed.'
          : 'It closes when this day ends. Leave it blank to go on.',
        value: dayOf(closes, timeZone, -1),
        set: setDay((day) => change({ closes: day && addDays(day, 1) })),
      },
      'date',
    ),
    choiceField(
      {
        ...at('timeZone'),
        label: 'Time zone',
        hint: 'Days begin at midnight here.',
        value: timeZone,
        set: (zone) => change({ timeZone: zone }),
      },
      zones,
    ),
  ];
}

function dealFields({ settings: { seed, every, attempts }, change, at }: Form): TemplateResult[] {
  const isFixed = seed !== 'daily' && seed !== 'random';
  const setDeal = (deal: string): void =>
    change(
      deal === 'day' || deal === 'week'
        ? { seed: 'daily', every: deal }
        : { seed: 'random', every: 'day' },
    );
  return [
    textField(
      {
        ...at('attempts'),
        label: `Tries a ${every}`,
        hint: 'For each player.',
        placeholder: 'No limit',
        value: attempts === 'unlimited' ? '' : String(attempts),
        set: (text) => change({ attempts: text.trim() ? typedCount(text) : 'unlimited' }),
      },
      'numeric',
    ),
    choiceField(
      {
        ...at('seed'),
        label: 'What is dealt',
        value: isFixed ? 'fixed' : seed === 'daily' ? every : seed,
        set: setDeal,
      },
      isFixed ? [['fixed', 'Always the same game'], ...DEALS] : DEALS,
    ),
  ];
}

function turnField({
  settings: { moveSeconds = USUAL_MOVE_SECONDS },
  change,
  at,
}: Form): TemplateResult {
  const turns = { [moveSeconds]: some(moveSeconds, 'second'), ...TURNS };
  return choiceField(
    {
      ...at('moveSeconds'),
      label: 'Time for a move',
      hint: 'Whoever takes longer loses.',
      value: String(moveSeconds),
      set: (seconds) => change({ moveSeconds: Number(seconds) }),
    },
    Object.entries(turns),
  );
}

export function timeFields(form: Form): TemplateResult {
  const { settings, change, at } = form;
  const { seats, replays, readersOnly } = settings;
  const watching = choiceField(
    {
      ...at('replays'),
      label: 'Players can watch each other’s games',
      value: String(replays),
      set: (value) => change({ replays: value === 'always' ? value : value === 'true' }),
    },
    REPLAYS,
  );
  const readers = switchField({
    ...at('readersOnly'),
    label: 'Only my signed-in readers can play',
    hint: 'This needs our WordPress plugin, or your site’s developer.',
    value: readersOnly,
    set: (value) => change({ readersOnly: value }),
  });
  return html`<div class="fields">
      ${dateFields(form)}${seats === 1 ? dealFields(form) : turnField(form)}
    </div>
    ${seats === 1 ? more('Replays and readers', !!at('readersOnly').fault, [watching, readers]) : readers}`;
}
