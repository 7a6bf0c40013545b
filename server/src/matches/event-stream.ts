import type { ServerResponse } from 'node:http';
import type { Seat } from '../../../src/core/rules.js';
import type { Match } from '../store/matches.js';
import { movesIn, turnsOf } from './match.js';
import { sharedView } from './view.js';

/** A reader that has fallen this far behind is cut off, and can resume. */
const MOST_UNREAD_BYTES = 256_000;

const HEADERS = {
  'content-type': 'text/event-stream',
  // Or nginx would hold the events back.
  'x-accel-buffering': 'no',
};

/** What all the streams of a match share of an event. `fields` is a JSON object without its braces. */
export interface News {
  match: Match;
  version: number;
  moves: unknown[];
  fields: string;
}

export function newsOf(match: Match): News {
  const { status, moves } = sharedView(match);
  return { match, version: status.version, moves, fields: JSON.stringify(status).slice(1, -1) };
}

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
  show({ match, version, moves, fields }: News): void {
    const { seat } = this;
    if (match[`player_${seat}`] !== this.playerId) return this.end();
    if (fields === this.#lastSent) return;
    const from = this.#movesSent;
    const own = JSON.stringify({ seat, from, moves: moves.slice(from) });
    this.#write(`id: ${version}\ndata: {${fields},${own.slice(1)}\n\n`);
    this.#movesSent = moves.length;
    this.#lastSent = fields;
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
