import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import { addressOf, read } from '../api.js';
import '../editor/editor.js';
import { gameArt, icon } from '../parts/art.js';
import { heading } from '../parts/heading.js';
import { callout, copyable } from '../parts/notices.js';
import { loaded, Part } from '../parts/part.js';
import { alertsOf, capital, lifeOf, STATES } from '../words.js';
import './codes.js';
import './entrants.js';
import './entries.js';
import './manage.js';
import './overview.js';
import './puzzles.js';
import './share.js';

/** One board: its name and link, and a tab for each thing that can be done with it. */
class BoardPage extends Part {
  static override properties = { games: {}, name: {}, tab: {} };

  declare games: GameForm[];
  declare name: string;
  declare tab: string;

  readonly #board = new Task(this, {
    args: () => [this.name, this.tab],
    task: ([name]) => read<BoardDetail>(`boards/${name}`),
  });

  constructor() {
    super();
    this.addEventListener('board-change', () => void this.#board.run());
  }

  #tabs(board: BoardDetail): Record<string, TemplateResult> {
    const { games } = this;
    const { settings } = board;
    const game = games.find(({ id }) => id === board.game)!;
    const hasPuzzles =
      board.seats === 1 &&
      game.options.some(({ setsPosition }) => setsPosition) &&
      (board.daily || !!settings.puzzles);
    return {
      overview: html`<desk-overview .board=${board}></desk-overview>`,
      ...(board.seats === 1 && {
        winners: html`<desk-entries ranked .board=${board} .games=${games}></desk-entries>`,
        results: html`<desk-entries .board=${board} .games=${games}></desk-entries>`,
      }),
      ...((settings.entry.length > 0 || board.hasEntrants) && {
        entrants: html`<desk-entrants .board=${board}></desk-entrants>`,
      }),
      ...(board.tiers.length > 0 && { codes: html`<desk-codes .board=${board}></desk-codes>` }),
      ...(hasPuzzles && {
        puzzles: html`<desk-puzzles .board=${board} .game=${game}></desk-puzzles>`,
      }),
      share: html`<desk-share .board=${board} .game=${game}></desk-share>`,
      settings: html`<desk-editor .games=${games} .board=${board}></desk-editor
        ><desk-manage .board=${board}></desk-manage>`,
    };
  }

  #page(board: BoardDetail): TemplateResult {
    const { name, title, game, state } = board;
    const tabs = this.#tabs(board);
    const shown = Object.hasOwn(tabs, this.tab) ? this.tab : 'overview';
    const link = addressOf(`play/${name}`);
    const hasPage = this.games.some(({ id, tag }) => id === game && tag);
    const alerts = shown === 'overview' ? alertsOf(board) : [];
    return html`<div class="board-head">
        <div class="named">
          ${gameArt(game)}
          <div>
            ${heading(title)}
            <p>
              <span class="badge ${state}">${STATES[state]}</span>
              <span class="quiet">${lifeOf(board)}</span>
            </p>
          </div>
        </div>
        ${
          hasPage
            ? html`<div class="link">
                ${copyable('link', link)}
                <wa-button size="s" appearance="outlined" href=${link} target="_blank"
                  >${icon('open', 'start')}Open</wa-button
                >
              </div>`
            : nothing
        }
      </div>
      <nav class="tabs" aria-label="This board">
        ${Object.keys(tabs).map(
          (tab) =>
            html`<a href="#/boards/${name}/${tab}" aria-current=${tab === shown ? 'page' : 'false'}
              >${capital(tab)}</a
            >`,
        )}
      </nav>
      ${alerts.map(({ tab, text }) => callout('warning', text, html`<a href="#/boards/${name}/${tab}">Add ${tab}</a>`))}
      ${tabs[shown]}`;
  }

  protected override render(): TemplateResult {
    return html`<a class="back" href="#/">${icon('back')}All boards</a
      >${loaded(this.#board, (board) => this.#page(board))}`;
  }
}

customElements.define('desk-board', BoardPage);
