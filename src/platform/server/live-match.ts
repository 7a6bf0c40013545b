import { createParser } from 'eventsource-parser';
import type { LeaderboardClient } from './client.js';
import type { MatchAnswer, MatchEvent } from './generated-wire.js';
import { ServerRefusal } from './request.js';

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 10_000;

/** The server writes something every 20 seconds, so a longer silence means a dead line. */
const SILENCE_MS = 45_000;

/** They are here, or have had the first or the second move. */
const showsOpponent = ({ present, seat, moves }: MatchAnswer): boolean =>
  present[1 - seat] || moves.length > 1 - seat;

/** One match as the server has it, kept current for as long as it is watched. */
export class LiveMatch {
  /** Its news or a move cannot get through just now. */
  isCutOff = false;
  /** The other player has been seen at this match. */
  hasMet: boolean;

  readonly #client: LeaderboardClient;
  readonly #onChange: () => void;
  #isSending = false;
  /** Ends the wait before the next try, or a stream that may be dead. */
  #hurry = (): void => {};

  constructor(
    client: LeaderboardClient,
    public match: MatchAnswer,
    onChange: () => void,
  ) {
    this.#client = client;
    this.#onChange = onChange;
    this.hasMet = showsOpponent(match);
  }

  async watch(signal: AbortSignal): Promise<void> {
    const hurry = (): void => void (document.hidden || this.#hurry());
    addEventListener('online', hurry, { signal });
    document.addEventListener('visibilitychange', hurry, { signal });
    for (
      let waitMs = FIRST_WAIT_MS;
      !signal.aborted;
      waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)
    ) {
      const hasHeard = await this.#listen(signal);
      if (hasHeard) waitMs = FIRST_WAIT_MS;
      else if (!signal.aborted) this.#note(true);
      await new Promise<void>((resolve) => setTimeout((this.#hurry = resolve), waitMs));
    }
  }

  /**
   * Adds the player's move, trying until the server has had its say or `isWanted` no longer holds.
   * `false` if the server will not have it.
   */
  async send(move: unknown, isWanted: () => boolean): Promise<boolean> {
    if (this.#isSending) return true;
    this.#isSending = true;
    const { runId, version, moves } = this.match;
    const request = { version, from: moves.length, moves: [move] };
    try {
      for (
        let waitMs = FIRST_WAIT_MS;
        isWanted() && this.match.version === version;
        waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)
      ) {
        try {
          // People move and close the page, and nothing of a match is stored here.
          const answer = await this.#client.addMoves(runId, request, true);
          if (this.match.version === version)
            this.match = { ...this.match, ...answer, moves: [...moves, move] };
          this.isCutOff = false;
        } catch (error) {
          if (error instanceof ServerRefusal)
            return await this.#client.call<MatchAnswer>(`runs/${runId}`).then(
              (match) => (this.take({ ...match, from: 0 }), false),
              () => false,
            );
          this.#note(true);
          await new Promise((resolve) => setTimeout(resolve, waitMs));
        }
      }
      return true;
    } finally {
      this.#isSending = false;
      this.#onChange();
    }
  }

  /** An answer may overtake an event, so nothing older replaces what is known. */
  take({ from, ...news }: MatchEvent): void {
    const known = this.match;
    if (news.version < known.version || (known.endedBy && !news.endedBy)) return;
    this.match = { ...known, ...news, moves: [...known.moves.slice(0, from), ...news.moves] };
    this.hasMet ||= showsOpponent(this.match);
    this.#note(false);
  }

  /** Follows one stream to its end, and says whether it gave anything. */
  async #listen(signal: AbortSignal): Promise<boolean> {
    const line = new AbortController();
    const cut = (this.#hurry = (): void => line.abort());
    signal.addEventListener('abort', cut, { signal: line.signal });
    let silence = setTimeout(cut, SILENCE_MS);
    let hasHeard = false;
    const parser = createParser({
      onEvent: ({ data }) => this.take(JSON.parse(data) as MatchEvent),
    });
    try {
      const response = await this.#client.events(this.match.runId, line.signal);
      const reader = response.ok && response.body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let piece; reader && (piece = await reader.read()).value; hasHeard = true) {
        clearTimeout(silence);
        silence = setTimeout(cut, SILENCE_MS);
        parser.feed(piece.value);
      }
    } catch {
      // Whatever ended it, it is opened again.
    }
    clearTimeout(silence);
    cut();
    return hasHeard;
  }

  #note(isCutOff: boolean): void {
    this.isCutOff = isCutOff;
    this.#onChange();
  }
}
