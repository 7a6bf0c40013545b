import { formatNumber } from '../strings.js';
import type { Chrome, DialogKind } from '../view/chrome.js';
import type { Choice, Dialog } from './dialog.js';

/** What each dialog says and offers. */
export function contentsOf(kind: DialogKind, chrome: Chrome): Dialog {
  const { session, paused, text } = chrome;
  const { autosave, isRecord } = session;
  const { score, outcome, canUndo } = session.run!.game;
  const dismiss = (): void => chrome.setPrompt(undefined);
  const resume = (): void => chrome.setPaused(false);
  const newGame = (label: string): Choice => ({ label, part: 'new-game', action: chrome.newGame });
  const undo: Choice = { label: text('undo'), part: 'undo', action: chrome.undo };
  const result = { figure: formatNumber(score), badge: isRecord && text('newRecord') };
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
