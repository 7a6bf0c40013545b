import { html, nothing, render, type TemplateResult } from 'lit';
import { activity, activityOn, count } from './activity.js';
import { token } from './api.js';
import { Desk, type Shown } from './desk.js';
import { entries } from './entries.js';

const STATES = { upcoming: 'Not open yet', open: 'Open', closed: 'Closed' };

const desk = new Desk(draw);

function signIn(): TemplateResult {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).get('token') as string;
    void desk.act(() => token.set(typed.trim()));
  }
  return html`<form class="card sign-in" @submit=${submit}>
    <label for="token">Admin token</label>
    <input id="token" name="token" type="password" autocomplete="current-password" required />
    <p class="quiet">This is the server's <code>ARCADE_ADMIN_TOKEN</code>.</p>
    <button class="main">Sign in</button>
  </form>`;
}

function overview({ boards, warnings, board, days }: Shown): TemplateResult {
  const today = activityOn(days, board.day);
  const figures = {
    Players: board.players,
    'Plays today': today.plays,
    'Finishes today': today.finishes,
    ...(board.codes && { 'Codes given': board.codes.given, 'Codes left': board.codes.left }),
  };
  return html`
    ${warnings.map((warning) => html`<p class="problem warning">${warning}</p>`)}
    <nav aria-label="Boards">
      ${boards.map(({ name }) => html`<a href="#${name}" aria-current=${name === board.name}>${name}</a>`)}
    </nav>
    <p class="quiet rules">
      ${[board.game, board.variant.replaceAll('&', ', '), STATES[board.state]].filter(Boolean).join(' · ')}
    </p>
    <dl class="figures">
      ${Object.entries(figures).map(
        ([label, value]) =>
          html`<div class="card">
            <dt>${label}</dt>
            <dd>${count(value)}</dd>
          </div>`,
      )}
    </dl>
  `;
}

function draw(): void {
  const { shown, problem } = desk;
  const tools = html`<button @click=${() => desk.act()}>Refresh</button>
    <button @click=${() => desk.act(token.forget)}>Sign out</button>`;
  render(
    html`<header class="bar">
        <h1>Arcade admin</h1>
        ${shown ? tools : nothing}
      </header>
      <main>
        <p class="problem" role="alert">${problem || nothing}</p>
        ${shown ? [overview(shown), activity(shown.days, shown.board.day), entries(desk, shown)] : signIn()}
      </main>`,
    document.body,
  );
}

const followAddress = (): Promise<void> => desk.choose({ board: location.hash.slice(1) });
addEventListener('hashchange', followAddress);
void followAddress();
