import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { BoardSummary, Overview } from '../src/routes/admin-boards.js';
import { read } from './api.js';
import { gameArt, icon } from './parts/art.js';
import { textField } from './parts/fields.js';
import { heading } from './parts/heading.js';
import { callout } from './parts/notices.js';
import { loaded, Part } from './parts/part.js';
import { alertsOf, count, lifeOf, STATES } from './words.js';

const ORDER = ['open', 'upcoming', 'closed'];

/** With more boards than this, there is a field to find one. */
const FEW = 9;

const STARTS = html`<div class="starts">
  <a class="card start" href="#/new/campaign">
    ${icon('gift')}
    <h2>New campaign</h2>
    <p>A short game in your colours, with dates, prizes and an entry form.</p>
  </a>
  <a class="card start" href="#/new/daily">
    ${icon('calendar')}
    <h2>New daily</h2>
    <p>One game for everyone each day or week, with streaks and your own puzzles.</p>
  </a>
  <a class="card start" href="#/new/match">
    ${icon('friends')}
    <h2>New game for two</h2>
    <p>A player sends a friend a link, and they take turns, now or over days.</p>
  </a>
</div>`;

function boardCard(board: BoardSummary): TemplateResult {
  const { name, title, game, state, players, playsToday, codes, every } = board;
  const figures = {
    ...(board.seats === 1 && { Players: players }),
    [every === 'week' ? 'Plays this week' : 'Plays today']: playsToday,
    ...(codes && { 'Codes left': codes.left }),
  };
  return html`<li class="card board">
    <div class="named">
      ${gameArt(game)}
      <div>
        <h3>
          <a href="#/boards/${name}"><bdi>${title}</bdi></a>
        </h3>
        <p class="quiet">${name}${board.inConfig ? ' · from the config' : ''}</p>
      </div>
    </div>
    <p>
      <span class="badge ${state}">${STATES[state]}</span>
      <span class="quiet">${lifeOf(board)}</span>
    </p>
    <dl>
      ${Object.entries(figures).map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${count(value)}</dd>
          </div>`,
      )}
    </dl>
    ${alertsOf(board)
      .slice(0, 2)
      .map(({ text }) => html`<p class="alert">${icon('alert')}<span>${text}</span></p>`)}
  </li>`;
}

class Boards extends Part {
  #sought = '';

  readonly #overview = new Task(this, { args: () => [], task: () => read<Overview>('boards') });

  #list(boards: BoardSummary[]): TemplateResult {
    const sought = this.#sought.trim().toLowerCase();
    const found = boards
      .filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(sought))
      .sort(
        (one, other) =>
          ORDER.indexOf(one.state) - ORDER.indexOf(other.state) ||
          one.title.localeCompare(other.title),
      );
    const set = (text: string): void => {
      this.#sought = text;
      this.requestUpdate();
    };
    const finder = textField(
      { name: 'find', label: 'Find a board', value: this.#sought, set },
      'search',
    );
    return html`<div class="bar">
        <h2>Your boards</h2>
        ${boards.length > FEW ? finder : nothing}
      </div>
      <ul class="boards">
        ${found.map(boardCard)}
      </ul>
      ${found.length === 0 ? html`<p class="empty">No board has that in its name.</p>` : nothing}`;
  }

  protected override render(): unknown {
    return loaded(
      this.#overview,
      ({ boards, warnings }) =>
        html`<div class="intro">
            ${heading(boards.length > 0 ? 'Boards' : 'Make your first board')}
            <p class="quiet">A board is one game with its own page, rules and ranking.</p>
          </div>
          ${warnings.map((warning) => callout('warning', html`For whoever runs the server: ${warning}`))}
          ${STARTS} ${boards.length > 0 ? this.#list(boards) : nothing}`,
    );
  }
}

customElements.define('desk-boards', Boards);
