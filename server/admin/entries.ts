import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AdminEntry } from '../src/routes/admin-entry.js';
import type { Marks } from '../src/routes/admin-players.js';
import { count } from './activity.js';
import { call, download } from './api.js';
import { PAGE_SIZE, type Desk, type Shown } from './desk.js';
import { watch } from './watch.js';

const LISTS = {
  '': 'Newest',
  day: 'Best of the day',
  week: 'Best of the week',
  all: 'Best of all time',
};

const times = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function actions(desk: Desk, entry: AdminEntry): TemplateResult {
  const { player, name, nameHidden, banned } = entry;
  const mark = (marks: Partial<Marks>): Promise<void> =>
    desk.act(() => call(`players/${player}`, 'PATCH', marks));
  const who = name ?? `player ${player}`;
  const ban = (): unknown =>
    confirm(`Ban ${who}? All their entries leave every list, and they cannot play again.`) &&
    mark({ banned: true });
  return html`
    <button @click=${() => desk.act(() => watch(entry))}>Replay</button>
    <button @click=${() => mark({ nameHidden: !nameHidden })}>
      ${nameHidden ? 'Show name' : 'Hide name'}
    </button>
    <button class="danger" @click=${banned ? () => mark({ banned: false }) : ban}>
      ${banned ? 'Lift ban' : 'Ban'}
    </button>
  `;
}

function row(desk: Desk, entry: AdminEntry, index: number): TemplateResult {
  const { name, reader, player, reward } = entry;
  const tags = { Assisted: entry.assisted, Hidden: entry.nameHidden, Banned: entry.banned };
  return html`<tr>
    <td class="player">
      ${desk.choice.best ? html`<span class="rank">${count(desk.choice.offset + index + 1)}</span>` : nothing}
      ${name === null ? html`<span class="quiet">No name</span>` : html`<bdi class="name">${name}</bdi>`}
      ${Object.entries(tags).map(([tag, isSet]) => (isSet ? html`<span class="tag">${tag}</span>` : nothing))}
      <small>
        ${reader === null ? `Player ${player}` : html`Reader <bdi>${reader}</bdi>`}
        ${reward === null ? nothing : html`· code <bdi>${reward}</bdi>`}
      </small>
    </td>
    <td class="number score">${count(entry.score)}</td>
    <td class="quiet when">${times.format(new Date(entry.time))}</td>
    <td class="actions">${actions(desk, entry)}</td>
  </tr>`;
}

function filters(desk: Desk, { board }: Shown): TemplateResult {
  const { best, day, search } = desk.choice;
  const searchField = html`<input
    type="search"
    aria-label="Search"
    placeholder="Name, code or reader"
    .value=${search}
    @change=${(event: Event) => desk.choose({ search: valueOf(event) })}
  />`;
  const dayField = html`<input
    type="date"
    aria-label="Day"
    .value=${day || board.day}
    @change=${(event: Event) => desk.choose({ day: valueOf(event) })}
  />`;
  const save = (): Promise<void> =>
    download(`boards/${board.name}/entries.csv`, `${board.name}.csv`);
  return html`
    ${!best ? searchField : best === 'all' ? nothing : dayField}
    <select aria-label="List" @change=${(event: Event) => desk.choose({ best: valueOf(event) })}>
      ${Object.entries(LISTS).map(([value, label]) => html`<option value=${value} ?selected=${value === best}>${label}</option>`)}
    </select>
    <button @click=${() => desk.act(save)}>Export CSV</button>
  `;
}

export function entries(desk: Desk, shown: Shown): TemplateResult {
  const { offset } = desk.choice;
  const table = html`<table>
    <thead>
      <tr>
        <th>Player</th>
        <th class="number">Score</th>
        <th>Finished</th>
        <th class="number">Actions</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        shown.entries,
        ({ id }) => id,
        (entry, index) => row(desk, entry, index),
      )}
    </tbody>
  </table>`;
  const pages = html`<div class="pages">
    <button ?disabled=${offset === 0} @click=${() => desk.choose({ offset: offset - PAGE_SIZE })}>
      Previous
    </button>
    <button ?disabled=${!shown.hasMore} @click=${() => desk.choose({ offset: offset + PAGE_SIZE })}>
      Next
    </button>
  </div>`;
  return html`<section class="card" id="entries">
    <div class="bar">
      <h2>Entries</h2>
      ${filters(desk, shown)}
    </div>
    ${shown.entries.length > 0 ? table : html`<p class="quiet empty">There are no entries here.</p>`}
    ${offset > 0 || shown.hasMore ? pages : nothing}
  </section>`;
}
