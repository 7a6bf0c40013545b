import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../src/core/values.js';
import type { GameForm } from '../src/desk/game-forms.js';
import { call, read, token } from './api.js';
import './board/board-page.js';
import './boards.js';
import './editor/new-board.js';
import './leagues.js';
import { gameArt } from './parts/art.js';
import { callout } from './parts/notices.js';
import { loaded, Part } from './parts/part.js';
import './webhook.js';

const SECTIONS = { boards: 'Boards', leagues: 'Leagues', webhook: 'Webhook' };

/** The link that the server prints has the token, which must not stay in the address bar. */
function takeTokenFromLink(): void {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return;
  history.replaceState(null, '', location.pathname);
  token.set(given);
}

/** The frame of every page. The part of the address after `#` says which page it is. */
class App extends Part {
  #typed = '';
  #problem = '';

  readonly #games = new Task(this, {
    args: () => [token.get()],
    task: async ([key]) => (key ? (await read<{ games: GameForm[] }>('games')).games : undefined),
  });

  override connectedCallback(): void {
    this.replaceChildren();
    takeTokenFromLink();
    super.connectedCallback();
    token.addEventListener('change', () => this.requestUpdate());
    token.addEventListener('refused', () => {
      this.#problem =
        'That token no longer works. If the server has restarted, it has printed a new link.';
    });
    addEventListener('hashchange', () => {
      takeTokenFromLink();
      this.requestUpdate();
    });
  }

  async #signIn(): Promise<void> {
    const key = this.#typed.trim().replace(/^\S*#token=/, '');
    try {
      if (!/^[ -~]+$/.test(key)) throw Error('That is not the admin token.');
      await call('GET', 'games', { headers: { authorization: `Bearer ${key}` } });
      this.#problem = this.#typed = '';
      token.set(key);
    } catch (error) {
      this.#problem = messageOf(error);
    }
  }

  #signInForm(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.act('sign-in', () => this.#signIn());
    };
    return html`<form class="card sign-in" @submit=${submit}>
      <div class="arts">${['2048', 'ball-pool', 'triple-tiles', 'reversi'].map(gameArt)}</div>
      <h1>Welcome to your desk</h1>
      ${this.#problem ? callout('problem', this.#problem) : nothing}
      <wa-input
        id="token"
        type="password"
        label="Admin token"
        hint="Whoever runs the server has it, as ARCADE_ADMIN_TOKEN or in the link that it printed."
        autocomplete="current-password"
        required
        @input=${(event: Event) => (this.#typed = (event.currentTarget as HTMLInputElement).value)}
      ></wa-input>
      <wa-button type="submit" variant="brand" ?loading=${this.isDoing('sign-in')}
        >Sign in</wa-button
      >
    </form>`;
  }

  #page(games: GameForm[], [section, name, tab]: string[]): unknown {
    if (section === 'leagues') return html`<desk-leagues></desk-leagues>`;
    if (section === 'webhook') return html`<desk-webhook></desk-webhook>`;
    if (section === 'new' || section === 'copy')
      return keyed(
        `${section}/${name}`,
        html`<desk-new-board .games=${games} .start=${section} .from=${name}></desk-new-board>`,
      );
    if (section === 'boards' && name)
      return keyed(
        name,
        html`<desk-board .games=${games} .name=${name} .tab=${tab || 'overview'}></desk-board>`,
      );
    return html`<desk-boards></desk-boards>`;
  }

  protected override render(): TemplateResult {
    const steps = location.hash.split('/').slice(1);
    const current = Object.hasOwn(SECTIONS, steps[0]) ? steps[0] : 'boards';
    const isIn = !!token.get();
    const tools = html`<nav aria-label="Desk">
        ${Object.entries(SECTIONS).map(([name, label]) => html`<a href="#/${name}" aria-current=${name === current}>${label}</a>`)}
      </nav>
      <wa-button size="s" appearance="plain" @click=${() => token.set(null)}>Sign out</wa-button>`;
    return html`<header class="top">
        <p class="brand">${gameArt('2048')}<span>Arcade desk</span></p>
        ${isIn ? tools : nothing}
      </header>
      <main>
        ${isIn ? loaded(this.#games, (games) => this.#page(games!, steps)) : this.#signInForm()}
      </main>`;
  }
}

customElements.define('desk-app', App);
