import { html, nothing, type TemplateResult } from 'lit';
import { textField } from '../parts/fields.js';
import type { Form } from './form.js';
import { entryFields, rewardFields } from './list-fields.js';
import { lookFields } from './look-fields.js';
import { ruleFields } from './rule-fields.js';
import { timeFields } from './time-fields.js';

function section(title: string, about: string, fields: unknown): TemplateResult {
  return html`<section class="card">
    <div>
      <h2>${title}</h2>
      ${about ? html`<p class="quiet">${about}</p>` : nothing}
    </div>
    ${fields}
  </section>`;
}

/** A board's form. `address` is the field for the end of its link, which only a new board has. */
export function sections(form: Form, address: unknown): unknown[] {
  const { settings, reading, game, isNew, change, at } = form;
  const isRanked = settings.seats === 1;
  const words = (name: 'title' | 'description', label: string, hint?: string): TemplateResult =>
    textField({
      ...at(name),
      label,
      hint,
      placeholder: reading?.[name],
      value: settings[name] ?? '',
      set: (text) => change({ [name]: text || undefined }),
    });
  return [
    section('Name', '', [
      words('title', 'Title'),
      words(
        'description',
        'Description',
        'It stands under the title, and in the preview of a link.',
      ),
      address,
    ]),
    section('Game', '', ruleFields(form)),
    section(isRanked ? 'Dates and tries' : 'Dates and turns', '', timeFields(form)),
    ...(isRanked
      ? [
          section(
            'Rewards',
            `A player gets one code for each goal reached. You add the codes ${isNew ? 'in the next step' : 'under Codes'}.`,
            rewardFields(form),
          ),
          section(
            'Entry form',
            'Asked once, before a player’s first game. Players never see each other’s answers.',
            entryFields(form),
          ),
        ]
      : []),
    game.tag ? section('Look', '', lookFields(form)) : nothing,
  ];
}
