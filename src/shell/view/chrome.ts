import type { GameTypes } from '../../core/rules.js';
import type { Session } from '../session/session.js';
import type { Translate } from '../strings.js';
import { NEW_GAME_ICON, PAUSE_ICON, RESUME_ICON, UNDO_ICON } from './icons.js';
import type { Tool } from './toolbar.js';

export type DialogKind = 'paused' | 'won' | 'over' | 'confirm' | 'offer';

/** A dialog that the player has opened or earned, and has yet to answer. */
export type Prompt = 'won' | 'confirm' | undefined;

/** What the toolbar and the dialogs show, and what their buttons can do. */
export interface Chrome {
  session: Session<GameTypes>;
  paused: boolean;
  prompt: Prompt;
  text: Translate;
  newGame(): void;
  undo(): void;
  setPaused(paused: boolean): void;
  setPrompt(prompt: Prompt): void;
}

/** The player's New game: it asks first where a game in progress would be lost. */
function askForNewGame(chrome: Chrome): void {
  const { status, progress } = chrome.session.run!.game;
  const isInProgress = status === 'playing' && (progress.played > 0 || progress.origin);
  if (isInProgress && chrome.prompt !== 'confirm') chrome.setPrompt('confirm');
  else chrome.newGame();
}

export function toolsFor(chrome: Chrome): Tool[] {
  const { paused, text } = chrome;
  const { options, status, canUndo, undosLeft } = chrome.session.run!.game;
  const undo: Tool = {
    part: 'undo',
    label: text(undosLeft < Infinity ? 'undoLeft' : 'undo', { count: undosLeft }),
    icon: UNDO_ICON,
    count: undosLeft,
    disabled: paused || !canUndo,
    action: chrome.undo,
  };
  return [
    ...(options.undos ? [undo] : []),
    {
      part: 'pause',
      label: text(paused ? 'resume' : 'pause'),
      icon: paused ? RESUME_ICON : PAUSE_ICON,
      disabled: status === 'over',
      action: () => chrome.setPaused(!paused),
    },
    {
      part: 'new-game',
      label: text('newGame'),
      icon: NEW_GAME_ICON,
      action: () => askForNewGame(chrome),
    },
  ];
}

/** The dialog that is due, if any. */
export function dueDialog({ session, paused, prompt }: Chrome): DialogKind | undefined {
  if (session.autosave?.offer) return 'offer';
  if (session.run!.game.outcome) return 'over';
  return paused && prompt !== 'confirm' ? 'paused' : prompt;
}
