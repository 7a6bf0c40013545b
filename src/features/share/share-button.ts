import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import {
  copyFieldStyles,
  renderCopyField,
  selectCopyField,
} from '../../element/dialogs/copy-field.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import type { GuidedGame } from '../../element/guide/offers.js';
import { copyText } from '../../platform/clipboard.js';
import { shareSettings } from './share-link.js';
import { shareText } from './share-text.js';
import { strings } from './strings.js';

export { shareText };

type Delivery = 'shared' | 'cancelled' | 'copied' | 'by-hand';

/** Nobody closes a share sheet this quickly, so none was shown. */
const SHEET_MS = 300;

async function deliver(text: string): Promise<Delivery> {
  const asked = performance.now();
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // A device with nothing to share to gives the same error as a player who cancels, but at once.
    const wasShown = performance.now() - asked > SHEET_MS;
    if (wasShown && (error as Error).name === 'AbortError') return 'cancelled';
    return (await copyText(text)) ? 'copied' : 'by-hand';
  }
}

const isResult = (dialog?: Dialog): boolean => dialog?.kind === 'over' || dialog?.kind === 'won';

/** A result's Share button: the device's share sheet, else the clipboard, else a field to copy from. */
class ShareButton<T extends GameTypes> implements Feature<T> {
  readonly #spec: GuidedGame<T>;
  readonly #context: GameContext<T>;
  /** Made ahead of the press, as Safari lets a page share or copy only at once. */
  #text: string | undefined;
  #preparedFor: string | undefined;
  #delivery: Delivery | 'busy' | undefined;

  constructor(spec: GuidedGame<T>, context: GameContext<T>) {
    this.#spec = spec;
    this.#context = context;
    context.addStyles(copyFieldStyles);
  }

  changed(): void {
    this.#preparedFor = this.#delivery = undefined;
  }

  updated({ dialog, read, title, text, surface, home }: GameContext<T>): void {
    const { share } = read(shareSettings);
    const subject = String([
      share,
      title,
      text('score'),
      surface.ownerDocument.URL,
      home?.standing.revision,
    ]);
    if (!share || !isResult(dialog) || subject === this.#preparedFor) return;
    this.#preparedFor = subject;
    this.#text = undefined;
    // A failure is told on the board, and a press tries again.
    this.#prepare().catch(() => {});
  }

  dialog(usual: Dialog, context: GameContext<T>): Dialog {
    if (!isResult(usual) || !context.read(shareSettings).share) return usual;
    const text = context.text.with(strings);
    const share = {
      label: this.#delivery === 'copied' ? `${text('shareCopied')} ✓` : text('share'),
      part: 'share',
      action: () => void this.#share().catch(() => (this.#delivery = undefined)),
    };
    const field = renderCopyField(text('shareByHand'), this.#text ?? '');
    const canPlayOn =
      context.isUnderWay ||
      usual.choices.some(({ part }) => part === 'new-game' || part === 'today');
    return {
      ...usual,
      body: this.#delivery === 'by-hand' ? [usual.body, field] : [usual.body],
      choices: canPlayOn ? [...usual.choices, share] : [share, ...usual.choices],
    };
  }

  async #prepare(): Promise<string> {
    return (this.#text = await shareText(this.#spec, this.#context));
  }

  async #share(): Promise<void> {
    const context = this.#context;
    if (this.#delivery === 'busy') return;
    this.#delivery = 'busy';
    const text = this.#text ?? (await this.#prepare());
    const delivery = (this.#delivery = await deliver(text));
    context.update();
    if (delivery === 'cancelled') return;
    context.emit('game-share', { text });
    if (delivery === 'shared') return;
    // The new label or the field moves the other buttons.
    context.guardPresses();
    context.announce(
      context.text.with(strings)(delivery === 'copied' ? 'shareCopied' : 'shareByHand'),
    );
    if (delivery === 'by-hand') selectCopyField(context.surface);
  }
}

export function shareButton<T extends GameTypes>(
  spec: GuidedGame<T>,
): (context: GameContext<T>) => Feature<T> {
  return (context) => new ShareButton(spec, context);
}
