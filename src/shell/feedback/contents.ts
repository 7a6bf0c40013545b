import type { AnyGameElement, DialogKind } from '../game-element.js';
import type { Choice, Dialog } from './dialog.js';

/** What each dialog says and offers. */
export function contentsOf(kind: DialogKind, host: AnyGameElement): Dialog {
  const { paused, text } = host;
  const { autosave, isRecord } = host.shownSession!;
  const { score, outcome, canUndo } = host.shownGame!;
  const dismiss = (): void => host.prompt();
  const resume = (): void => host.resume();
  const newGame = (label: string): Choice => ({
    label,
    part: 'new-game',
    action: () => host.newGame(),
  });
  const undo: Choice = { label: text('undo'), part: 'undo', action: () => host.undo() };
  const result = {
    figure: host.language.number(score),
    badge: isRecord && text('newRecord'),
    peek: text('showBoard'),
  };
  const answerOffer = (accept: boolean) => (): void => {
    autosave!.answerOffer(accept);
    dismiss();
  };

  switch (kind) {
    case 'offer':
      return {
        title: text('offerTitle'),
        text: text('offerText', { saved: autosave!.offer!.state.score, score }),
        choices: [
          { label: text('offerAccept'), action: answerOffer(true) },
          { label: text('offerDecline'), action: answerOffer(false) },
        ],
      };
    case 'over':
      return {
        title: text(outcome === 'won' ? 'won' : 'over'),
        ...result,
        slots: outcome === 'won' ? ['won', 'over'] : ['over'],
        choices: [newGame(text('playAgain')), ...(canUndo && !paused ? [undo] : [])],
      };
    case 'confirm':
      return {
        title: text('confirmTitle'),
        text: text('confirmText'),
        choices: [newGame(text('newGame')), { label: text('cancel'), action: dismiss }],
        dismiss,
      };
    case 'paused':
      return {
        title: text('paused'),
        slots: ['paused'],
        choices: [{ label: text('resume'), action: resume }],
        dismiss: resume,
      };
    case 'won':
      return {
        title: text('won'),
        ...result,
        slots: ['won'],
        choices: [{ label: text('keepGoing'), action: dismiss }, newGame(text('newGame'))],
        dismiss,
      };
  }
}
