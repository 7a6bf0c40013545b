import type { GameTypes } from '../../core/rules.js';
import { sendText, type Delivery } from '../../platform/clipboard.js';
import type { GameContext } from '../context.js';
import { copyFieldStyles, renderCopyField, selectCopyField } from './copy-field.js';
import type { Choice } from './dialog.js';
import { strings } from './strings.js';

export interface Sending {
  part: string;
  /** Makes the text. It is called ahead of the press, as Safari lets a page share or copy only at once. */
  prepare(): Promise<string>;
  /** What a field to copy from is labelled with, if its text is no mere link. */
  byHand?(): string;
  sent?(text: string): void;
}

/** A dialog's button that sends a text: by the device's share sheet, else the clipboard, else a field to copy from. */
export class SendButton<T extends GameTypes> {
  readonly #context: GameContext<T>;
  readonly #sending: Sending;
  #text: string | undefined;
  #subject: string | undefined;
  #delivery: Delivery | 'busy' | undefined;

  constructor(context: GameContext<T>, sending: Sending) {
    this.#context = context;
    this.#sending = sending;
    context.addStyles(copyFieldStyles);
  }

  get field(): unknown {
    return this.#delivery === 'by-hand'
      ? renderCopyField(this.#byHand, this.#text ?? '')
      : undefined;
  }

  get #byHand(): string {
    return this.#sending.byHand?.() ?? this.#context.text.with(strings)('copyLink');
  }

  reset(): void {
    this.#subject = this.#delivery = undefined;
  }

  /** Makes the text anew, if what it depends on has changed. */
  prepareFor(subject: string): void {
    if (subject === this.#subject) return;
    this.#subject = subject;
    // A failure is told on the board, and a press tries again.
    this.#prepare().catch(() => (this.#text = undefined));
    if (this.#delivery !== 'by-hand') this.#text = undefined;
  }

  choice(label: string): Choice {
    const copied = `${this.#context.text.with(strings)('shareCopied')} ✓`;
    return {
      label: this.#delivery === 'copied' ? copied : label,
      part: this.#sending.part,
      action: () => void this.#send().catch(() => (this.#delivery = undefined)),
    };
  }

  async #prepare(): Promise<string> {
    return (this.#text = await this.#sending.prepare());
  }

  async #send(): Promise<void> {
    const context = this.#context;
    if (this.#delivery === 'busy') return;
    this.#delivery = 'busy';
    const text = this.#text ?? (await this.#prepare());
    const delivery = (this.#delivery = await sendText(text));
    context.update();
    if (delivery === 'cancelled') return;
    this.#sending.sent?.(text);
    if (delivery === 'shared') return;
    // The new label or the field moves the other buttons.
    context.guardPresses();
    context.announce(
      delivery === 'copied' ? context.text.with(strings)('shareCopied') : this.#byHand,
    );
    if (delivery === 'by-hand') selectCopyField(context.surface);
  }
}
