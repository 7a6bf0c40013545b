import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { addDays, type Day } from '../../../src/core/days.js';
import type { DayAudience } from '../../src/desk/visits.js';
import { read } from '../api.js';
import { loaded } from '../parts/part.js';
import { count, shortDate, some } from '../words.js';
import { BoardPart } from './board-part.js';
import './chart.js';
import type { Bars } from './chart.js';

const BARS = 30;

const NOBODY = {
  plays: 0,
  finishes: 0,
  newPlayers: 0,
  returningPlayers: 0,
  backAfterDay: 0,
  backAfterWeek: 0,
};

type Back = 'backAfterDay' | 'backAfterWeek';

/** How many days must have passed before all who come back have done so. */
const WAIT: Record<Back, number> = { backAfterDay: 2, backAfterWeek: 14 };

function shareBack(days: DayAudience[], today: Day, kind: Back): [value: string, note: string] {
  const known = days.filter(({ day }) => addDays(day, WAIT[kind]) <= today);
  const sum = (what: Back | 'newPlayers'): number => known.reduce((all, one) => all + one[what], 0);
  if (sum('newPlayers') === 0) return ['–', 'Too early to tell'];
  return [
    `${Math.round((100 * sum(kind)) / sum('newPlayers'))}%`,
    `${count(sum(kind))} of ${some(sum('newPlayers'), 'new player')}`,
  ];
}

function chartCard(title: string, [outer, inner]: string[], bars: Bars): TemplateResult {
  return html`<section class="card">
    <div class="bar">
      <h2>${title}</h2>
      <p class="legend" aria-hidden="true">
        <i class="strong"></i>${inner} <i class="soft"></i>${outer}
      </p>
    </div>
    <desk-chart aria-hidden="true" .bars=${bars}></desk-chart>
  </section>`;
}

class Overview extends BoardPart {
  readonly #days = new Task(this, {
    args: () => [this.path],
    task: async ([path]) =>
      (await read<{ days: DayAudience[] }>(`${path}/audience?limit=100`)).days,
  });

  #figures(days: DayAudience[]): TemplateResult {
    const { players, day, every, codes } = this.board;
    const today = days.find((one) => one.day === day) ?? NOBODY;
    const figures = {
      ...(this.board.seats === 1 && { Players: [count(players), 'In the ranking'] }),
      [every === 'week' ? 'Plays this week' : 'Plays today']: [
        count(today.plays),
        `${count(today.finishes)} finished`,
      ],
      ...(every === 'day' && { 'Back the next day': shareBack(days, day, 'backAfterDay') }),
      'Back after a week': shareBack(days, day, 'backAfterWeek'),
      ...(codes && { 'Codes left': [count(codes.left), `${count(codes.given)} given`] }),
    };
    return html`<dl class="figures">
      ${Object.entries(figures).map(
        ([label, [value, note]]) =>
          html`<div class="card">
            <dt>${label}</dt>
            <dd>${value}</dd>
            <dd class="quiet">${note}</dd>
          </div>`,
      )}
    </dl>`;
  }

  #charts(known: DayAudience[]): TemplateResult {
    const { state, every, day } = this.board;
    const [last, step] = [state === 'closed' ? known[0].day : day, every === 'week' ? 7 : 1];
    const days = Array.from({ length: BARS }, (_, index) =>
      addDays(last, (index + 1 - BARS) * step),
    );
    const drawn = days.map((day) => known.find((one) => one.day === day) ?? NOBODY);
    const bars = (outer: number[], inner: number[], told: Bars['told']): Bars => ({
      days,
      series: [
        { colour: '--bar-soft', values: outer },
        { colour: '--bar-strong', values: inner },
      ],
      told,
    });
    const column = (name: keyof typeof NOBODY): number[] => drawn.map((one) => one[name]);
    const [fresh, back, plays, finishes] = (
      ['newPlayers', 'returningPlayers', 'plays', 'finishes'] as const
    ).map(column);
    return html`<div class="pair">
      ${chartCard(
        'Players',
        ['New', 'Returning'],
        bars(
          fresh.map((one, index) => one + back[index]),
          back,
          (index) => `${count(fresh[index])} new, ${count(back[index])} returning`,
        ),
      )}
      ${chartCard(
        'Plays',
        ['Left unfinished', 'Finished'],
        bars(
          plays,
          finishes,
          (index) => `${count(plays[index])} played, ${count(finishes[index])} finished`,
        ),
      )}
    </div>`;
  }

  #table(days: DayAudience[]): TemplateResult {
    const { every, name } = this.board;
    const columns = Object.entries({
      plays: 'Plays',
      finishes: 'Finished',
      newPlayers: 'New players',
      returningPlayers: 'Returning',
      ...(every === 'day' && { backAfterDay: 'Back the next day' }),
      backAfterWeek: 'Back after a week',
    }) as [keyof typeof NOBODY, string][];
    return html`<section class="card">
      <div class="bar">
        <h2>By ${every}</h2>
        ${this.exportButton('Export', `${this.path}/audience.csv`, `${name}-audience`)}
      </div>
      <p class="quiet">
        “Back” counts that ${every}’s new players who played again. After a week means 7 to 13 days
        later.
      </p>
      <div class="scrolls" tabindex="0" role="region" aria-label="The numbers">
        <table class="numbers">
          <thead>
            <tr>
              <th>${every === 'week' ? 'Week of' : 'Day'}</th>
              ${columns.map(([, label]) => html`<th>${label}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${days.map(
              (one) =>
                html`<tr>
                  <th scope="row">${shortDate(one.day)}</th>
                  ${columns.map(([key]) => html`<td>${count(one[key])}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
    </section>`;
  }

  protected override render(): unknown {
    const invitation = html`<a href="#/boards/${this.board.name}/share">Share the board</a>, and its
      players will show here.`;
    return loaded(
      this.#days,
      (days) =>
        html`${this.#figures(days)}
        ${days.length > 0 ? [this.#charts(days), this.#table(days)] : nothing}
        ${days.length === 0 ? html`<p class="card empty">Nobody has played yet. ${invitation}</p>` : nothing}`,
    );
  }
}

customElements.define('desk-overview', Overview);
