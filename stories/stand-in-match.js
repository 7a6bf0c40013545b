// A board of Reversi with two seats, where the friend is a bot that answers at once.
import { createGame } from '../src/entries/generated/headless/reversi.ts';
import { addressOf, Board } from './stand-in-server.js';

const OPTIONS = { opponent: 'human' };
const DAY_MS = 86_400_000;

class MatchBoard extends Board {
  #game = createGame('reversi', OPTIONS);
  #facts;
  #listeners = new Set();

  constructor(facts, matches) {
    const rules = { game: 'reversi', options: OPTIONS, variant: 'opponent=human', seats: 2 };
    super({ ...rules, daily: false, attempts: 'unlimited', attemptsLeft: 'unlimited', matches });
    this.#facts = facts;
  }

  start() {
    return { ...this.log(), now: new Date().toISOString(), attemptsLeft: 'unlimited' };
  }

  log() {
    const { options, moves } = this.#game.replay();
    const deadline = new Date(Date.now() + 3 * DAY_MS).toISOString();
    const end = this.#game.outcome && { endedBy: 'play', turn: null, winner: this.#winner };
    return {
      ...{ runId: 'match', options, moves, version: moves.length, seat: 0, turn: 0, deadline },
      ...{ isFull: true, names: [null, 'Bot 1'], present: [true, true] },
      ...end,
      ...this.#facts,
    };
  }

  get #winner() {
    const { black, white } = this.#game.state.discs;
    return black === white ? null : Number(white > black);
  }

  moves({ moves: [move] }) {
    const game = this.#game;
    game.play(move);
    const { version } = this.log();
    while (!game.outcome && game.state.turn === 'white') game.play(game.legalMoves()[0]);
    setTimeout(() => this.#listeners.forEach((tell) => tell()), 400);
    return { version };
  }

  resign() {
    this.#facts = { ...this.#facts, endedBy: 'resign', winner: 1, turn: null, deadline: null };
    return this.log();
  }

  events() {
    let tell;
    const stream = new ReadableStream({
      start: (line) => {
        tell = () => line.enqueue(`data: ${JSON.stringify({ ...this.log(), from: 0 })}\n\n`);
        this.#listeners.add(tell);
        tell();
      },
      cancel: () => this.#listeners.delete(tell),
    });
    return new Response(stream.pipeThrough(new TextEncoderStream()));
  }
}

/** Gives the address of a new board. `facts` replace those of its match, and `matches` are listed. */
export function openMatchBoard({ facts, matches = [] } = {}) {
  const board = new MatchBoard(facts, matches);
  return addressOf(board, { events: () => board.events() });
}
