import { TaskStatus, type Task } from '@lit/task';
import { html, LitElement, type TemplateResult } from 'lit';
import { messageOf } from '../../../src/core/values.js';
import { download } from '../api.js';
import { icon } from './art.js';
import { callout, say } from './notices.js';

/** A part of the desk. It draws into the page itself, so that one style sheet serves all. */
export class Part extends LitElement {
  readonly #underWay = new Set<string>();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected isDoing(job: string): boolean {
    return this.#underWay.has(job);
  }

  /** Does a job unless it is under way, so that a second press does nothing, and tells of a failure. */
  protected async act(job: string, work: () => Promise<unknown>): Promise<void> {
    if (this.isDoing(job)) return;
    this.#underWay.add(job);
    this.requestUpdate();
    await work().catch((error: unknown) => say(messageOf(error), 'problem'));
    this.#underWay.delete(job);
    this.requestUpdate();
  }

  /** Has the board's page read its board again. */
  protected boardChanged(): void {
    this.dispatchEvent(new Event('board-change', { bubbles: true }));
  }

  protected exportButton(label: string, path: string, fileName: string): TemplateResult {
    return html`<wa-button
      size="s"
      appearance="outlined"
      ?loading=${this.isDoing(path)}
      @click=${() => this.act(path, () => download(path, `${fileName}.csv`))}
      >${icon('save', 'start')}${label}</wa-button
    >`;
  }
}

/** What a task has read. While it reads again, what it read before stays on show. */
export function loaded<Args extends readonly unknown[], Value>(
  task: Task<Args, Value>,
  draw: (value: Value) => unknown,
): unknown {
  if (task.status === TaskStatus.ERROR) {
    const again = html`<wa-button size="s" appearance="outlined" @click=${() => task.run()}
      >Try again</wa-button
    >`;
    return callout('problem', messageOf(task.error), again);
  }
  return task.value === undefined
    ? html`<div class="waiting"><wa-spinner></wa-spinner></div>`
    : draw(task.value);
}
