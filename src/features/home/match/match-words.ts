import { html } from 'lit';
import type { GameTypes } from '../../../core/rules.js';
import { clockText } from '../../../element/clock-text.js';
import type { GameContext } from '../../../element/context.js';
import type { Dialog } from '../../../element/dialogs/dialog.js';
import type { Text } from '../../../element/text.js';
import type { BoardAnswer, MatchAnswer } from '../../../platform/server/generated-wire.js';
import type { LiveMatch } from '../../../platform/server/live-match.js';
import { strings } from './strings.js';

const HOUR_MS = 3_600_000;

export const opponentOf = (text: Text, { names, seat }: MatchAnswer): string =>
  names[1 - seat] ?? text.with(strings)('aFriend');

function timeText({ tag }: Text, ms: number): string {
  if (ms < HOUR_MS) return clockText(ms);
  const [unit, length] = ms < 48 * HOUR_MS ? ['hour', HOUR_MS] : ['day', 24 * HOUR_MS];
  return Math.round(ms / length).toLocaleString(tag, {
    style: 'unit',
    unit,
    numberingSystem: 'latn',
  });
}

export function renderOpponent(text: Text, { match, hasMet }: LiveMatch): unknown {
  const isHere = match.present[1 - match.seat];
  // Whoever asks for a rematch leaves this match for that one.
  if (!match.isFull || (match.rematch && !isHere)) return undefined;
  const state = isHere ? 'isHere' : hasMet || match.endedBy ? 'isAway' : 'notHereYet';
  const words = text.with(strings)(state, { name: opponentOf(text, match) });
  return html`<div part="opponent" class=${isHere ? 'here' : ''}>${words}</div>`;
}

/** Whose turn it is, and the time that is left for it. */
export function renderTurn(
  anyText: Text,
  isOwn: boolean | undefined,
  leftMs: number | undefined,
): unknown {
  const text = anyText.with(strings);
  const words = text(isOwn === undefined ? 'matchOver' : isOwn ? 'yourMove' : 'theirMove');
  return html`<div class="chip" part="turn ${isOwn ? 'own-turn' : ''}">
    <span>${words}</span>${leftMs === undefined ? '' : html`<b>${timeText(text, leftMs)}</b>`}
  </div>`;
}

export function renderMatchList(
  anyText: Text,
  all: NonNullable<BoardAnswer['matches']>,
  open: (runId: string) => void,
): unknown {
  // An invitation that was cancelled or has lapsed waits for nobody.
  const matches = all.filter(({ isFull, turn }) => isFull || turn !== null);
  if (matches.length === 0) return undefined;
  const text = anyText.with(strings);
  return html`<div class="matches" role="group" aria-label=${text('yourMatches')}>
    ${matches.map(({ runId, seat, turn, opponent, isFull }) => {
      const isDue = isFull && turn === seat;
      const state = turn === null ? 'matchOver' : isDue ? 'yourMove' : 'theirMove';
      return html`<button
        type="button"
        part="button match"
        class=${isDue ? 'own-move' : ''}
        @click=${() => open(runId)}
      >
        <bdi>${isFull ? (opponent ?? text('aFriend')) : text('waitingForFriend')}</bdi>
        ${isFull ? html`<small>${text(state)}</small>` : ''}
      </button>`;
    })}
  </div>`;
}

/** A result from the player's own side. */
export function resultOf<T extends GameTypes>(
  usual: Dialog,
  { text: anyText, ownGame }: GameContext<T>,
  match: MatchAnswer,
): Dialog {
  const text = anyText.with(strings);
  const { winner, endedBy, seat } = match;
  const bySeat = winner === null ? 'draw' : winner === seat ? 'won' : 'lost';
  const outcome = winner === undefined ? ownGame.outcome : bySeat;
  const title =
    outcome === 'lost' ? text('theyWin', { name: opponentOf(text, match) }) : text(outcome!);
  const why = endedBy === 'resign' ? text('byResigning') : endedBy === 'time' && text('byTime');
  return { ...usual, title, text: why || usual.text, figure: undefined, badge: false };
}
