import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AdminLeague } from '../src/routes/admin-leagues.js';
import { call, query, read } from './api.js';
import { heading } from './parts/heading.js';
import { confirmed, say } from './parts/notices.js';
import { PAGE_SIZE, PagedPart } from './parts/paged-part.js';
import { loaded } from './parts/part.js';
import { moment, some } from './words.js';

class Leagues extends PagedPart {
  readonly #found = new Task(this, {
    args: () => [`leagues${query(this.paging)}`],
    task: async ([path]) => (await read<{ leagues: AdminLeague[] }>(path)).leagues,
  });

  async #close({ id, name }: AdminLeague): Promise<void> {
    const what = 'Its list and its invitation go for good. Its members keep their own results.';
    if (!(await confirmed(`Close ${name}?`, what, 'Close the league'))) return;
    await call('DELETE', `leagues/${id}`);
    say('The league is closed.');
    await this.#found.run();
  }

  #row(league: AdminLeague): TemplateResult {
    return html`<li class="row">
      <div class="who">
        <p>
          <b><bdi>${league.name}</bdi></b>
        </p>
        <p class="quiet">${some(league.size, 'member')} · founded ${moment(league.createdAt)}</p>
      </div>
      <wa-button
        size="s"
        appearance="plain"
        variant="danger"
        @click=${() => this.act('close', () => this.#close(league))}
        >Close</wa-button
      >
    </li>`;
  }

  #list(found: AdminLeague[]): TemplateResult {
    const none = this.search
      ? 'No league has that in its name.'
      : 'Nobody has founded a league yet.';
    return html`<ul class="rows">
        ${repeat(
          found.slice(0, PAGE_SIZE),
          ({ id }) => id,
          (one) => this.#row(one),
        )}
      </ul>
      ${found.length === 0 ? html`<p class="empty">${none}</p>` : nothing}${this.pages(found)}`;
  }

  protected override render(): TemplateResult {
    return html`<div class="intro">
        ${heading('Leagues')}
        <p class="quiet">Private rankings that players have founded with their friends.</p>
      </div>
      <section class="card">
        ${this.searchForm('A league’s name')}${loaded(this.#found, (found) => this.#list(found))}
      </section>`;
  }
}

customElements.define('desk-leagues', Leagues);
