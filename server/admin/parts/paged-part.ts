import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { textField } from './fields.js';
import { Part } from './part.js';

export const PAGE_SIZE = 25;

/** A list that is searched, and read a page at a time. */
export class PagedPart extends Part {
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
