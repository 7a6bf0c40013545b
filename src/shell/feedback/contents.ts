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

/** For a game that went on after its win, and has now come to its end. */
export function endAfterWin(host: AnyGameElement, usual: Dialog, value: string): Dialog {
  return { ...usual, title: host.text('over'), text: host.text('reached', { value }) };
}

/** For a game against someone: a first defeat sets a best score, but is no cause for a medal. */
export function defeat(host: AnyGameElement, usual: Dialog): Dialog {
  return { ...usual, badge: host.shownSession!.run!.facts.scoreToBeat > 0 && usual.badge };
}
