import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { addDays, isDay, type Day } from '../../../src/core/days.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import { firstDayOf, type Period } from '../../src/periods.js';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import type { AdminEntry } from '../../src/routes/admin-entry.js';
import type { Marks } from '../../src/routes/admin-players.js';
import { call, query, read } from '../api.js';
import { figureText } from '../figures.js';
import { icon } from '../parts/art.js';
import { segments, textField } from '../parts/fields.js';
import { confirmed } from '../parts/notices.js';
import { PAGE_SIZE, PagedPart } from '../parts/paged-part.js';
import { loaded } from '../parts/part.js';
import { count, date, moment } from '../words.js';
import { answerList, erase, sameAddressBadge } from './player.js';
import { watch, whoOf } from './watch.js';

const PERIODS: [Period, string][] = [
  ['day', 'Day'],
  ['week', 'Week'],
  ['all', 'All time'],
];

/** A board's results: the newest, or with `ranked` the winners of a period. */
class Entries extends PagedPart {
  static override properties = {
    board: {},
    games: {},
    ranked: { type: Boolean },
    period: { state: true },
    day: { state: true },
  };

  declare board: BoardDetail;
  declare games: GameForm[];
  ranked = false;
  declare period: Period | undefined;
  declare day: Day | undefined;

  readonly #found = new Task(this, {
    args: () =>
      [
        `boards/${this.board.name}/entries${query({ ...this.paging, ...(this.ranked && this.#ranking) })}`,
        this.offset,
      ] as const,
    task: async ([path, offset]) => ({ offset, ...(await read<{ entries: AdminEntry[] }>(path)) }),
  });

  get #ranking(): { best: Period; day: Day } {
    const { daily, every, day } = this.board;
    return { best: this.period ?? (daily ? every : 'all'), day: this.day ?? day };
  }

  #actions(entry: AdminEntry): TemplateResult {
    const { id, player, name, nameHidden, banned } = entry;
    const who = whoOf(entry);
    const mark = (marks: Partial<Marks>): Promise<unknown> =>
      call('PATCH', `players/${player}`, { body: marks });
    const ban = async (): Promise<unknown> =>
      (await confirmed(
        `Ban ${who}?`,
        'Their results leave every list, and they cannot play again until you lift the ban under Results.',
        'Ban',
      )) && mark({ banned: true });
    const button = (
      label: string,
      work: () => Promise<unknown>,
      variant: 'neutral' | 'danger' = 'neutral',
    ): TemplateResult =>
      html`<wa-button
        size="s"
        appearance="plain"
        variant=${variant}
        @click=${() => this.act(id, () => work().then(() => this.#found.run()))}
        >${label}</wa-button
      >`;
    return html`<div class="actions">
      <wa-button
        size="s"
        appearance="outlined"
        @click=${() => this.act('watch', () => watch(entry, this.board.rankBy, this.games))}
        >Replay</wa-button
      >
      ${name === null && !nameHidden ? nothing : button(nameHidden ? 'Show name' : 'Hide name', () => mark({ nameHidden: !nameHidden }))}
      ${button(banned ? 'Lift ban' : 'Ban', banned ? () => mark({ banned: false }) : ban, 'danger')}
      ${button('Erase', () => erase(player, who), 'danger')}
    </div>`;
  }

  #row(entry: AdminEntry, rank: number, all: AdminEntry[]): TemplateResult {
    const { name, reader, player, rewards, time } = entry;
    const tags = {
      Assisted: entry.assisted,
      'Name hidden': entry.nameHidden,
      Banned: entry.banned,
    };
    return html`<li class="row entry">
      ${this.ranked ? html`<span class="rank" data-rank=${rank}>${count(rank)}</span>` : nothing}
      <div class="who">
        <p>
          ${name === null ? html`<span class="quiet">No name</span>` : html`<b><bdi class="name">${name}</bdi></b>`}
          ${Object.entries(tags).map(([tag, isSet]) => (isSet ? html`<span class="badge">${tag}</span> ` : nothing))}
        </p>
        <p class="quiet">
          ${moment(time, this.board.timeZone)} ·
          ${reader === null ? `Player ${player}` : html`Reader <bdi>${reader}</bdi>`}
        </p>
        ${rewards.map(({ label, code }) => html`<p class="quiet"><bdi>${label ?? 'Code'}</bdi>: <code>${code}</code></p>`)}
        ${answerList(entry.answers)}${sameAddressBadge(entry, all)}
      </div>
      <b class="score">${figureText(this.board.rankBy, entry.score)}</b>
      ${this.#actions(entry)}
    </li>`;
  }

  #periodPicker(): TemplateResult {
    const { best, day } = this.#ranking;
    const choose = (period: Period, chosen: Day): void =>
      void Object.assign(this, { period, day: chosen, offset: 0 });
    const step = (steps: number, label: string): TemplateResult =>
      html`<wa-button
        appearance="outlined"
        @click=${() => choose(best, addDays(day, steps * (best === 'week' ? 7 : 1)))}
        >${icon(steps < 0 ? 'back' : 'on')}<span class="wa-visually-hidden"
          >${label} ${best}</span
        ></wa-button
      >`;
    const label = best === 'week' ? `The week from ${date(firstDayOf('week', day)!)}` : 'Day';
    const days = html`<div class="stepper">
      ${step(-1, 'Previous')}
      ${textField({ name: 'day', label, value: day, set: (typed) => isDay(typed) && choose(best, typed) }, 'date')}
      ${step(1, 'Next')}
    </div>`;
    const offered = PERIODS.filter(([period]) => period !== 'day' || this.board.every === 'day');
    return html`<div class="filters">
      ${segments('Period', offered, best, (period) => choose(period, day))}${best === 'all' ? nothing : days}
    </div>`;
  }

  #exports(): unknown {
    const { name } = this.board;
    if (!this.ranked)
      return this.exportButton('Export', `boards/${this.board.name}/entries.csv`, name);
    const { best, day } = this.#ranking;
    const path = `boards/${this.board.name}/winners.csv`;
    const span = best === 'all' ? '' : `-${best}-${firstDayOf(best, day)}`;
    return html`<div class="buttons">
      ${this.exportButton('Export this list', path + query({ best, day, limit: 10_000 }), `${name}-winners${span}`)}
      ${best === 'all' ? nothing : this.exportButton(`Top ten of every ${best}`, path + query({ best, limit: 10 }), `${name}-winners-by-${best}`)}
    </div>`;
  }

  #list({ entries, offset }: { entries: AdminEntry[]; offset: number }): TemplateResult {
    const none = this.search ? 'No result matches that.' : 'There are no results here.';
    return html`<ul class="rows">
        ${repeat(
          entries.slice(0, PAGE_SIZE),
          ({ id }) => id,
          (entry, index) => this.#row(entry, offset + index + 1, entries),
        )}
      </ul>
      ${entries.length === 0 ? html`<p class="empty">${none}</p>` : nothing}${this.pages(entries)}`;
  }

  protected override render(): TemplateResult {
    return html`<section class="card">
      <div class="bar">
        <h2>${this.ranked ? 'Winners' : 'Every result, the newest first'}</h2>
        ${this.#exports()}
      </div>
      ${this.ranked ? this.#periodPicker() : this.searchForm('A name, a code or a reader’s id')}
      ${loaded(this.#found, (found) => this.#list(found))}
    </section>`;
  }
}

customElements.define('desk-entries', Entries);
