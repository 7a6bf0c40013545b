import { html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { SavedRun } from '../../core/run.js';
import type { GameContext } from '../context.js';
import { figureWords } from '../figure-text.js';
import type { Choice, Dialog } from './dialog.js';

export type UsualKind = 'paused' | 'won' | 'over' | 'confirm' | 'offer';

/** What each of every game's dialogs says and offers. `dismiss` closes one that asks something. */
export function usualDialog<T extends GameTypes>(
  kind: UsualKind,
  context: GameContext<T>,
  dismiss: () => void,
  offered: SavedRun | undefined,
): Dialog {
  const { text, resume, isPaused, isRecord, facts, rankBy, figure } = context;
  const { score, outcome, canUndo } = context.game;
  const newGame = (label: string, action = context.newGame): Choice => ({
    label,
    part: 'new-game',
    // While another save loads, a press would erase a game that the player has yet to see.
    action: () => context.isLoading || action(),
  });
  const undo: Choice = { label: text('undo'), part: 'undo', action: context.undo };
  // Against an opponent, a first defeat sets a best score but is no cause for a medal.
  const isFirstDefeat =
    'isPlayersMove' in context.rules && outcome === 'lost' && !facts.scoreToBeat;
  const result = {
    kind,
    figure:
      rankBy === 'score'
        ? text.number(score)
        : figure
          ? `${figureWords(text, rankBy, figure)}`
          : undefined,
    badge: isRecord && !isFirstDefeat && text('newRecord'),
    peek: text('showBoard'),
    isUnasked: true,
  };

  switch (kind) {
    case 'offer':
      return offerDialog(
        context,
        text('offerText', { saved: offered!.state.score, score }),
        context.answerOffer,
      );
    case 'over':
      return {
        ...result,
        title: text(outcome === 'won' || outcome === 'draw' ? outcome : 'over'),
        body: html`<slot name="ranking"></slot>`,
        slots: outcome === 'won' ? ['won', 'over'] : ['over'],
        choices: [
          newGame(text('playAgain')),
          ...(canUndo && !isPaused && (rankBy === 'score' || !figure) ? [undo] : []),
        ],
      };
    case 'confirm':
      return {
        kind,
        title: text('confirmTitle'),
        text: text('confirmText'),
        choices: [newGame(text('newGame')), { label: text('cancel'), action: dismiss }],
        dismiss,
      };
    case 'paused':
      return {
        kind,
        title: text('paused'),
        slots: ['paused'],
        choices: [{ label: text('resume'), action: resume }],
        dismiss: resume,
      };
    case 'won':
      return {
        ...result,
        title: text('won'),
        slots: ['won'],
        choices: [
          { label: text('keepGoing'), action: dismiss },
          newGame(text('newGame'), context.askForNewGame),
        ],
        dismiss,
      };
  }
}

/** Asks whether to go on with a stored game, which `words` describe, or with the one on the board. */
export function offerDialog<T extends GameTypes>(
  { text }: GameContext<T>,
  words: string,
  answer: (accept: boolean) => void,
): Dialog {
  return {
    kind: 'offer',
    title: text('offerTitle'),
    text: words,
    isUnasked: true,
    choices: [
      { label: text('offerAccept'), action: () => answer(true) },
      { label: text('offerDecline'), action: () => answer(false) },
    ],
  };
}

/** For a game that went on after its win, and has now come to its end. */
export function endAfterWin<T extends GameTypes>(
  { text }: GameContext<T>,
  usual: Dialog,
  value: string,
): Dialog {
  return { ...usual, title: text('over'), text: text('reached', { value }) };
}
