import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { TierStock } from '../../src/desk/code-stock.js';
import { ask } from '../api.js';
import { goalText } from '../figures.js';
import { icon } from '../parts/art.js';
import { callout, confirmed, say } from '../parts/notices.js';
import { count, some } from '../words.js';
import { BoardPart } from './board-part.js';
import './code-upload.js';

class Codes extends BoardPart {
  /** The tiers whose upload has been asked for. That of a tier with no codes is always open. */
  readonly #opened = new Set<number>();

  #toggle(tier: number, isOpen: boolean): void {
    this.#opened[isOpen ? 'add' : 'delete'](tier);
    this.requestUpdate();
  }

  async #withdraw({ tier, left }: TierStock): Promise<void> {
    const what = 'They will not be given to anyone. Those that players already have stay theirs.';
    if (!(await confirmed(`Withdraw ${some(left, 'code')}?`, what, 'Withdraw'))) return;
    const { withdrawn } = await ask<{ withdrawn: number }>(
      'DELETE',
      `${this.path}/codes?tier=${tier}`,
    );
    say(`${some(withdrawn, 'code')} withdrawn.`);
    this.boardChanged();
  }

  #tools(stock: TierStock): TemplateResult {
    const { tier, left } = stock;
    if (left === 0 || this.#opened.has(tier))
      return html`<desk-code-upload
        .board=${this.board}
        .tier=${tier}
        @added=${() => this.#toggle(tier, false)}
      ></desk-code-upload>`;
    return html`<div class="buttons">
      <wa-button size="s" appearance="outlined" @click=${() => this.#toggle(tier, true)}
        >${icon('add', 'start')}Add codes</wa-button
      >
      <wa-button
        size="s"
        appearance="plain"
        variant="danger"
        @click=${() => this.act('withdraw', () => this.#withdraw(stock))}
        >Withdraw what is left</wa-button
      >
    </div>`;
  }

  #tier(stock: TierStock): TemplateResult {
    const { label, score, given, left, isLow } = stock;
    const warning =
      left > 0
        ? 'These codes are running low.'
        : `There are no codes${given > 0 ? ' left' : ' yet'}, so a player who earns this gets nothing.`;
    const gauge = html`<wa-progress-bar
      class=${isLow ? 'low' : ''}
      label="Codes left"
      value=${Math.round((100 * left) / (given + left))}
    ></wa-progress-bar>`;
    return html`<section class="card">
      <div class="bar">
        <div>
          <h2><bdi>${label ?? 'The reward'}</bdi></h2>
          <p class="quiet">${goalText(this.board.rankBy, score)}</p>
        </div>
        <p class="stock">
          <b>${count(left)}</b> left <span class="quiet">· ${count(given)} given</span>
        </p>
      </div>
      ${given + left > 0 ? gauge : nothing}
      ${isLow && this.board.state !== 'closed' ? callout('warning', warning) : nothing}
      ${this.board.inConfig ? nothing : this.#tools(stock)}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { tiers, inConfig, name } = this.board;
    return html`${inConfig ? callout('note', 'These codes are listed in the server’s config, and can only be changed there.') : nothing}
      ${repeat(
        tiers,
        ({ tier }) => tier,
        (tier) => this.#tier(tier),
      )}
      <div class="buttons">
        ${this.exportButton('Export all codes', `${this.path}/codes.csv`, `${name}-codes`)}
      </div>`;
  }
}

customElements.define('desk-codes', Codes);
