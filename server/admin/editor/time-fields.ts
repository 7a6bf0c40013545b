// When a board is open, what it deals, and how often a player may try.
import { html, type TemplateResult } from 'lit';
import { addDays, dayAt, isDay, type Day } from '../../../src/core/days.js';
import { choiceField, more, switchField, textField } from '../parts/fields.js';
import { typedCount, type Form } from './form.js';

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

const DEALS: [string, string][] = [
  ['random', 'A new game on every try'],
  ['day', 'One for everyone, each day'],
  ['week', 'One for everyone, each week'],
];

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

export function timeFields({ settings, change, at }: Form): TemplateResult {
  const { timeZone, opens, closes, seed, every, attempts, replays, readersOnly } = settings;
  const lastDay = dayOf(closes, timeZone, -1);
  const isOver =
    !!closes &&
    (isDay(closes) ? closes <= dayAt(Date.now(), timeZone) : Date.parse(closes) <= Date.now());
  const isFixed = seed !== 'daily' && seed !== 'random';
  // A year that is half typed is a date too, and must not be written back.
  const setDay = (set: (day: Day | undefined) => void) => (text: string) =>
    (!text || isDay(text)) && set(text || undefined);
  const setDeal = (deal: string): void =>
    change(
      deal === 'day' || deal === 'week'
        ? { seed: 'daily', every: deal }
        : { seed: 'random', every: 'day' },
    );
  const deals = isFixed ? [['fixed', 'Always the same game'] as [string, string], ...DEALS] : DEALS;
  const zones = [...new Set([timeZone, ...ZONES])]
    .sort()
    .map((zone): [string, string] => [zone, zone.replaceAll('_', ' ')]);
  return html`<div class="fields">
      ${textField({ ...at('opens'), label: 'First day', hint: 'Leave it blank to open at once.', value: dayOf(opens, timeZone, 0), set: setDay((day) => change({ opens: day })) }, 'date')}
      ${textField(
        {
          name: 'closes',
          fault: at('closes').fault && 'The last day cannot be before the first.',
          label: 'Last day',
          hint: isOver
            ? 'This is over, so the board is closed.'
            : 'It closes when this day ends. Leave it blank to go on.',
          value: lastDay,
          set: setDay((day) => change({ closes: day && addDays(day, 1) })),
        },
        'date',
      )}
      ${choiceField({ ...at('timeZone'), label: 'Time zone', hint: 'Days begin at midnight here.', value: timeZone, set: (zone) => change({ timeZone: zone }) }, zones)}
      ${textField(
        {
          ...at('attempts'),
          label: `Tries a ${every}`,
          hint: 'For each player.',
          placeholder: 'No limit',
          value: attempts === 'unlimited' ? '' : String(attempts),
          set: (text) => change({ attempts: text.trim() ? typedCount(text) : 'unlimited' }),
        },
        'numeric',
      )}
      ${choiceField({ ...at('seed'), label: 'What is dealt', value: isFixed ? 'fixed' : seed === 'daily' ? every : seed, set: setDeal }, deals)}
    </div>
    ${more('Replays and readers', !!at('readersOnly').fault, [
      choiceField(
        {
          ...at('replays'),
          label: 'Players can watch each other’s games',
          value: String(replays),
          set: (value) => change({ replays: value === 'always' ? value : value === 'true' }),
        },
        REPLAYS,
      ),
      switchField({
        ...at('readersOnly'),
        label: 'Only my signed-in readers can play',
        hint: 'Your site’s developer must set this up.',
        value: readersOnly,
        set: (value) => change({ readersOnly: value }),
      }),
    ])}`;
}
