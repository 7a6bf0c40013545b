import { html, nothing, type TemplateResult } from 'lit';
import { call } from '../api.js';
import { confirmed, say } from '../parts/notices.js';
import { BoardPart } from './board-part.js';

/** What is done to a board as a whole. */
class Manage extends BoardPart {
  async #close(): Promise<void> {
    const what =
      'Nobody can start a game any more. Its ranking, codes and answers stay, and a later last day opens it again.';
    if (!(await confirmed('Close this board now?', what, 'Close the board'))) return;
    await call('POST', `${this.path}/close`);
    say('The board is closed.');
    this.boardChanged();
  }

  async #delete(): Promise<void> {
    if (
      !(await confirmed(
        'Delete this board?',
        'Its link stops working, and its codes and puzzles are deleted with it.',
        'Delete the board',
      ))
    )
      return;
    await call('DELETE', this.path);
    say('The board is deleted.');
    location.hash = '#/';
  }

  #button(label: string, work: () => Promise<void>): TemplateResult {
    return html`<wa-button
      appearance="outlined"
      variant="danger"
      @click=${() => this.act(label, work)}
      >${label}</wa-button
    >`;
  }

  protected override render(): TemplateResult {
    const { name, inConfig, state, players, playsToday } = this.board;
    return html`<section class="card">
      <h2>The whole board</h2>
      <p class="quiet">A copy has the same settings, with no players, codes, puzzles or dates.</p>
      <div class="buttons">
        <wa-button appearance="outlined" href="#/copy/${name}">Make a copy</wa-button>
        ${inConfig || state === 'closed' ? nothing : this.#button('Close now', () => this.#close())}
        ${inConfig || players + playsToday > 0 ? nothing : this.#button('Delete', () => this.#delete())}
      </div>
    </section>`;
  }
}

customElements.define('desk-manage', Manage);
