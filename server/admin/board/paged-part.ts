import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AdminEntrant } from '../../src/routes/admin-entries.js';
import { call } from '../api.js';
import { textField } from '../parts/fields.js';
import { confirmed, say } from '../parts/notices.js';
import { BoardPart } from './board-part.js';

export const PAGE_SIZE = 25;

export function answerList(answers: AdminEntrant['answers']): unknown {
  if (answers.length === 0) return nothing;
  const shown = (value: string | boolean): string =>
    typeof value === 'string' ? value || '–' : value ? 'Yes' : 'No';
  return html`<dl class="answers">
    ${answers.map(
      ({ label, value }) =>
        html`<div>
          <dt><bdi>${label}</bdi></dt>
          <dd><bdi>${shown(value)}</bdi></dd>
        </div>`,
    )}
  </dl>`;
}

/** Gives whether it was done. */
export async function erase(player: number, who: string): Promise<boolean> {
  const what =
    'Their name, answers, results and replays are deleted on every board. This cannot be undone.';
  if (!(await confirmed(`Erase ${who}?`, what, 'Erase'))) return false;
  await call('DELETE', `players/${player}`);
  say('The player is erased.');
  return true;
}

/** A list of players that is searched, and read a page at a time. */
export class PagedPart extends BoardPart {
  static override properties: PropertyDeclarations = {
    offset: { state: true },
    search: { state: true },
  };

  offset = 0;
  search = '';

  #typed = '';

  /** One more than a page, which tells whether another follows. */
  protected get paging(): { limit: number; offset: number; search: string } {
    return { limit: PAGE_SIZE + 1, offset: this.offset, search: this.search };
  }

  protected searchForm(label: string): TemplateResult {
    const find = (event?: Event): void => {
      event?.preventDefault();
      this.search = this.#typed;
      this.offset = 0;
    };
    const set = (text: string): void => {
      this.#typed = text;
      if (!text) find();
    };
    return html`<form class="search" role="search" @submit=${find}>
      ${textField({ name: 'search', label, value: this.#typed, set }, 'search')}
      <wa-button type="submit" appearance="outlined">Search</wa-button>
    </form>`;
  }

  protected pages(found: unknown[]): unknown {
    const hasMore = found.length > PAGE_SIZE;
    if (this.offset === 0 && !hasMore) return nothing;
    const turn = (pages: number): void => {
      this.offset = Math.max(0, this.offset + pages * PAGE_SIZE);
      this.scrollIntoView();
    };
    return html`<div class="buttons">
      <wa-button
        size="s"
        appearance="outlined"
        ?disabled=${this.offset === 0}
        @click=${() => turn(-1)}
        >Previous</wa-button
      >
      <wa-button size="s" appearance="outlined" ?disabled=${!hasMore} @click=${() => turn(1)}
        >Next</wa-button
      >
    </div>`;
  }
}
