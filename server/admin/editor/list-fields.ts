// A board's rewards and its entry form, which are both lists that grow.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { clockText } from '../../../src/element/clock-text.js';
import type { Question } from '../../src/config/schema.js';
import { typedTime } from '../figures.js';
import { icon } from '../parts/art.js';
import { switchField, textField } from '../parts/fields.js';
import { typedCount, type Form } from './form.js';
import { USUAL_GOALS } from './starts.js';

const MOST_TIERS = 20;
const MOST_QUESTIONS = 12;

const GOALS = { score: 'From a score of', time: 'Within a time of', moves: 'Within moves' };

const QUESTIONS: Record<
  Question['type'],
  { kind: string; start: Omit<Question, 'type'>; hint?: string }
> = {
  email: {
    kind: 'Email address',
    start: { name: 'email', label: 'Your email address', required: true },
    hint: 'One address counts as one player, for tries and codes.',
  },
  text: { kind: 'Question', start: { name: 'answer', label: 'Your name', required: false } },
  checkbox: {
    kind: 'Tick box',
    start: { name: 'consent', label: 'Send me news and offers', required: false },
  },
};

function addButton(label: string, add: () => void): TemplateResult {
  return html`<wa-button size="s" appearance="outlined" @click=${add}
    >${icon('add', 'start')}${label}</wa-button
  >`;
}

function item(label: string, fields: unknown, remove: () => void): TemplateResult {
  return html`<div class="item" role="group" aria-label=${label}>
    ${fields}<wa-button size="s" appearance="plain" variant="danger" @click=${remove}
      >Remove</wa-button
    >
  </div>`;
}

/** What is not yet a time stays text, which the server refuses. */
function goalField(
  { rankBy, at }: Form,
  place: number,
  score: number,
  edit: (score: number) => void,
): TemplateResult {
  const field = { ...at(`rewards.${place}.score`), label: GOALS[rankBy] };
  if (rankBy !== 'time')
    return textField(
      { ...field, value: String(score), set: (text) => edit(typedCount(text)) },
      'numeric',
    );
  return textField({
    ...field,
    fault: field.fault && 'Write minutes and seconds, such as 3:00.',
    value: typeof score === 'number' ? clockText(score) : score,
    set: (text) => edit(typedTime(text) ?? (text as never)),
  });
}

export function rewardFields(form: Form): TemplateResult {
  const {
    settings: { rewards },
    rankBy,
    freeTier,
    change,
    at,
  } = form;
  const add = (): void => {
    const tier = Math.max(freeTier, ...rewards.map((one) => one.tier + 1));
    const harder = Math.ceil(Number(rewards.at(-1)?.score) * (rankBy === 'score' ? 2 : 0.5));
    change({ rewards: [...rewards, { tier, score: harder || USUAL_GOALS[rankBy] }] });
  };
  const items = repeat(
    rewards,
    ({ tier }) => tier,
    (reward, place) => {
      const edit = (changes: object): void =>
        change({ rewards: rewards.with(place, { ...reward, ...changes }) });
      return item(
        `Reward ${place + 1}`,
        [
          textField({
            ...at(`rewards.${place}.label`),
            label: 'What is won',
            placeholder: 'Such as 10% off',
            value: reward.label ?? '',
            set: (text) => edit({ label: text || undefined }),
          }),
          goalField(form, place, reward.score, (score) => edit({ score })),
        ],
        () => change({ rewards: rewards.toSpliced(place, 1) }),
      );
    },
  );
  return html`${items}
    <div class="buttons">
      ${rewards.length < MOST_TIERS ? addButton(rewards.length > 0 ? 'Another reward' : 'A reward', add) : nothing}
    </div>`;
}

export function entryFields({ settings: { entry }, change, at }: Form): TemplateResult {
  const add = (type: Question['type']): void => {
    const { start } = QUESTIONS[type];
    let { name } = start;
    for (let number = 2; entry.some((one) => one.name === name); number++)
      name = `${start.name}-${number}`;
    change({
      entry: [...entry, { ...start, type, name, label: name === start.name ? start.label : '' }],
    });
  };
  const items = repeat(
    entry,
    ({ name }) => name,
    (question, place) => {
      const edit = (changes: object): void =>
        change({ entry: entry.with(place, { ...question, ...changes }) });
      const { kind, hint } = QUESTIONS[question.type];
      return item(
        `Field ${place + 1}`,
        [
          textField({
            ...at(`entry.${place}.label`),
            label: `${kind}: its wording`,
            hint,
            value: question.label,
            set: (label) => edit({ label }),
          }),
          switchField({
            ...at(`entry.${place}.required`),
            label: 'Required',
            value: question.required,
            set: (required) => edit({ required }),
          }),
        ],
        () => change({ entry: entry.toSpliced(place, 1) }),
      );
    },
  );
  const types = (['email', 'text', 'checkbox'] as const).filter(
    (type) =>
      entry.length < MOST_QUESTIONS &&
      !(type === 'email' && entry.some((one) => one.type === type)),
  );
  return html`${items}
    <div class="buttons">
      ${types.map((type) => addButton(QUESTIONS[type].kind, () => add(type)))}
    </div>`;
}
