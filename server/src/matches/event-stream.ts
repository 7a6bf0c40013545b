import type { ServerResponse } from 'node:http';
import type { Seat } from '../../../src/core/rules.js';
import type { Match } from '../store/matches.js';
import { movesIn, turnsOf } from './match.js';
import { matchAnswer } from './view.js';

/** A reader that has fallen this far behind is cut off, and can resume. */
const MOST_UNREAD_BYTES = 256_000;

const HEADERS = {
  'content-type': 'text/event-stream',
  // Or nginx would hold the events back.
  'x-accel-buffering': 'no',
};

/** One player's server-sent events. An event's id is the match's version. */
export class EventStream {
  readonly #outgoing: ServerResponse;
  #movesSent: number;
  #lastSent = '';

  constructor(
    outgoing: ServerResponse,
    readonly playerId: number,
    readonly seat: Seat,
    match: Match,
    lastEventId = '',
  ) {
    const turns = turnsOf(match);
    const isKnown = /^\d+$/.test(lastEventId) && Number(lastEventId) <= turns.length;
    this.#movesSent = isKnown ? movesIn(turns.slice(0, Number(lastEventId))).length : 0;
    this.#outgoing = outgoing.writeHead(200, HEADERS);
  }

  /** It sends nothing unless this player would see a change. */
  show(match: Match): void {
    if (match[`player_${this.seat}`] !== this.playerId) return this.end();
    const { moves, ...rest } = matchAnswer(match, this.seat);
    const shown = JSON.stringify(rest);
    if (shown === this.#lastSent) return;
    const from = this.#movesSent;
    this.#write(
      `id: ${rest.version}\ndata: ${JSON.stringify({ ...rest, from, moves: moves.slice(from) })}\n\n`,
    );
    this.#movesSent = moves.length;
    this.#lastSent = shown;
  }

  /** Keeps proxies from closing it, and finds out a connection that has died. */
  beat(): void {
    this.#write(':\n\n');
  }

  end(): void {
    this.#outgoing.end();
  }

  #write(text: string): void {
    if (this.#outgoing.writableLength > MOST_UNREAD_BYTES) this.#outgoing.destroy();
    else if (!this.#outgoing.writableEnded) this.#outgoing.write(text);
  }
}
