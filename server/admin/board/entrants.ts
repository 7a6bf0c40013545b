import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import type { AdminEntrant } from '../../src/routes/admin-entries.js';
import { query, read } from '../api.js';
import { PAGE_SIZE, PagedPart } from '../parts/paged-part.js';
import { loaded } from '../parts/part.js';
import { moment } from '../words.js';
import { answerList, erase, sameAddressBadge } from './player.js';

/** Everyone who has filled in the entry form. */
class Entrants extends PagedPart {
  static override properties = { board: {} };

  declare board: BoardDetail;

  readonly #found = new Task(this, {
    args: () => [`boards/${this.board.name}/entrants${query(this.paging)}`],
    task: async ([path]) => (await read<{ entrants: AdminEntrant[] }>(path)).entrants,
  });

  #row(entrant: AdminEntrant, all: AdminEntrant[]): TemplateResult {
    const { player, time, answers } = entrant;
    const remove = async (): Promise<unknown> =>
      (await erase(player, `player ${player}`)) && this.#found.run();
    return html`<li class="row">
      <div class="who">
        <p><b>Player ${player}</b> ${sameAddressBadge(entrant, all)}</p>
        <p class="quiet">${moment(time, this.board.timeZone)}</p>
      </div>
      ${answerList(answers)}
      <wa-button
        size="s"
        appearance="plain"
        variant="danger"
        @click=${() => this.act('erase', remove)}
        >Erase</wa-button
      >
    </li>`;
  }

  #list(found: AdminEntrant[]): TemplateResult {
    const none = this.search ? 'No answer has that in it.' : 'Nobody has filled in the form yet.';
    return html`<ul class="rows">
        ${repeat(
          found.slice(0, PAGE_SIZE),
          ({ player }) => player,
          (one) => this.#row(one, found),
        )}
      </ul>
      ${found.length === 0 ? html`<p class="empty">${none}</p>` : nothing}${this.pages(found)}`;
  }

  protected override render(): TemplateResult {
    return html`<section class="card">
      <div class="bar">
        <h2>Everyone who filled in the form</h2>
        ${this.exportButton('Export', `boards/${this.board.name}/entrants.csv`, `${this.board.name}-entrants`)}
      </div>
      ${this.searchForm('An email address or another answer')}
      ${loaded(this.#found, (found) => this.#list(found))}
    </section>`;
  }
}

customElements.define('desk-entrants', Entrants);
