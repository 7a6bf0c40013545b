// The ways in which the desk tells and asks.
import type WaDialog from '@awesome.me/webawesome/dist/components/dialog/dialog.js';
import { html, nothing, render, type TemplateResult } from 'lit';
import { icon } from './art.js';

const SHOWN_MS = { done: 4000, problem: 12_000 };

export function callout(
  kind: 'note' | 'warning' | 'problem',
  text: unknown,
  action: unknown = nothing,
): TemplateResult {
  return html`<div class="callout ${kind}" role=${kind === 'problem' ? 'alert' : 'note'}>
    ${icon(kind === 'note' ? 'info' : 'alert')}
    <p>${text}</p>
    ${action}
  </div>`;
}

const region = Object.assign(document.createElement('div'), { id: 'said', role: 'status' });
document.body.append(region);

/** A line at the foot of the window, which leaves by itself. */
export function say(text: string, kind: keyof typeof SHOWN_MS = 'done'): void {
  const line = Object.assign(document.createElement('p'), { className: kind, textContent: text });
  region.replaceChildren(line);
  setTimeout(() => line.remove(), SHOWN_MS[kind]);
}

/** Shows a dialog, and resolves once it has gone. It does not outlast the page that opened it. */
export function showDialog(label: string, draw: (close: () => void) => unknown): Promise<void> {
  const dialog: WaDialog = Object.assign(document.createElement('wa-dialog'), {
    label,
    withFooter: true,
  });
  const close = (): void => void (dialog.open = false);
  render(draw(close), dialog);
  document.body.append(dialog);
  void dialog.updateComplete.then(() => (dialog.open = true));
  addEventListener('hashchange', close);
  return new Promise((resolve) => {
    dialog.addEventListener('wa-after-hide', ({ target }) => {
      if (target !== dialog) return;
      removeEventListener('hashchange', close);
      dialog.remove();
      resolve();
    });
  });
}

/** Asks before something that is not easily undone. */
export async function confirmed(
  question: string,
  explanation: string,
  yes: string,
): Promise<boolean> {
  let isSure = false;
  await showDialog(
    question,
    (close) =>
      html`<p>${explanation}</p>
        <wa-button slot="footer" appearance="outlined" @click=${close}>Cancel</wa-button>
        <wa-button slot="footer" variant="danger" @click=${() => ((isSure = true), close())}
          >${yes}</wa-button
        >`,
  );
  return isSure;
}

/** Text with a button that copies it. Where a browser allows no copying, the text is selected. */
export function copyable(what: string, text: string): TemplateResult {
  async function copy({ currentTarget }: Event): Promise<void> {
    getSelection()!.selectAllChildren((currentTarget as Element).previousElementSibling!);
    try {
      await navigator.clipboard.writeText(text);
      say(`The ${what} is copied.`);
    } catch {
      say(`The ${what} is selected. Copy it with your keyboard or menu.`);
    }
  }
  return html`<div class="copyable">
    <code>${text}</code>
    <wa-button size="s" variant="brand" appearance="filled" @click=${copy}
      >${icon('copy', 'start')}Copy ${what}</wa-button
    >
  </div>`;
}
