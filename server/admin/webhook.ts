import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Deliveries } from '../src/routes/admin-webhook.js';
import { call, read } from './api.js';
import { heading } from './parts/heading.js';
import { callout, say } from './parts/notices.js';
import { loaded, Part } from './parts/part.js';
import { moment, some } from './words.js';

const EVENTS: Partial<Record<string, string>> = {
  'entry.created': 'Someone filled in a form',
  'result.ranked': 'A result was ranked',
  'reward.given': 'A code was given',
  'player.erased': 'A player was erased',
};

const STATES = { waiting: 'Waiting', delivered: 'Delivered', failed: 'Given up' };

const LOOK_MS = 3000;

class Webhook extends Part {
  #timer: number | undefined;

  readonly #last = new Task(this, { args: () => [], task: () => read<Deliveries>('deliveries') });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = window.setInterval(() => {
      if (!document.hidden && this.#last.value?.receiver) void this.#last.run();
    }, LOOK_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  #row({
    id,
    type,
    createdAt,
    state,
    tries,
    lastOutcome,
    nextAt,
  }: Deliveries['deliveries'][number]): TemplateResult {
    const again = async (): Promise<void> => {
      await call('POST', `deliveries/${id}/again`);
      say('It will be sent again in a moment.');
      await this.#last.run();
    };
    const facts = [
      moment(createdAt),
      type,
      tries > 0 && some(tries, 'try', 'tries'),
      lastOutcome,
      state === 'waiting' && nextAt && `next try ${moment(nextAt)}`,
    ];
    return html`<li class="row">
      <div class="who">
        <p><b>${EVENTS[type] ?? type}</b> <span class="badge ${state}">${STATES[state]}</span></p>
        <p class="quiet">${facts.filter(Boolean).join(' · ')}</p>
      </div>
      <wa-button
        size="s"
        appearance="outlined"
        ?loading=${this.isDoing(id)}
        @click=${() => this.act(id, again)}
        >Send again</wa-button
      >
    </li>`;
  }

  #list({ receiver, deliveries }: Deliveries): TemplateResult {
    if (!receiver)
      return callout(
        'note',
        'There is no webhook. Whoever runs the server can name one in its config, as “webhook”.',
      );
    return html`<section class="card">
      <h2>The last deliveries to ${receiver}</h2>
      <ul class="rows">
        ${repeat(
          deliveries,
          ({ id }) => id,
          (one) => this.#row(one),
        )}
      </ul>
      ${deliveries.length === 0 ? html`<p class="empty">Nothing has been sent yet.</p>` : nothing}
    </section>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="intro">
        ${heading('Webhook')}
        <p class="quiet">
          It tells your shop or mailing list of each entry, result and code as it happens.
        </p>
      </div>
      ${loaded(this.#last, (last) => this.#list(last))}`;
  }
}

customElements.define('desk-webhook', Webhook);
