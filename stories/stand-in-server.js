// Answers for a leaderboard server from within the page, since a static Storybook has none behind it.
import { createGame } from '../src/entries/generated/headless/2048.ts';

const ROOT = new URL('stand-in-server/', location.href).href;
const OPTIONS = { size: 3 };
const OTHERS_SCORES = [1480, 912, 640, 96, 52];

/** By the number in its address, each server's way to answer. */
const servers = [];

const { fetch } = window;
window.fetch = async (resource, asking) => {
  if (!String(resource).startsWith(ROOT)) return fetch(resource, asking);
  const url = new URL(resource);
  const [number, ...path] = url.href.slice(ROOT.length).split(/[/?]/);
  const body = asking.body && JSON.parse(asking.body);
  return servers[number](routeOf(asking.method, path), body, url.searchParams);
};

function routeOf(method, path) {
  if (method === 'PUT') return 'result';
  if (method === 'POST') return path.includes('players') ? 'player' : 'start';
  return path.includes('scores') ? 'scores' : 'board';
}

export const unreachable = () => Promise.reject(TypeError('Failed to fetch'));
export const refusal = (code, message) => Response.json({ code, message }, { status: 422 });

/** One daily board of 2048 with one player, who is ranked among a few bots. */
class Board {
  #facts;
  #runs = 0;
  #own;

  constructor(facts) {
    this.#facts = { attempts: 3, ...facts };
  }

  player() {
    return { token: 'story' };
  }

  board() {
    const now = new Date().toISOString();
    return {
      game: '2048',
      options: OPTIONS,
      daily: true,
      state: 'open',
      opens: null,
      timeZone: 'UTC',
      day: now.slice(0, 10),
      nextDayAt: new Date(new Date().setUTCHours(24, 0, 0, 0)).toISOString(),
      now,
      periods: ['day', 'week', 'all'],
      attemptsLeft: this.#facts.attempts - this.#runs,
      ...this.#facts,
    };
  }

  start() {
    const runId = `run-${++this.#runs}`;
    const { day, now, attemptsLeft } = this.board();
    const options = { ...OPTIONS, seed: 'story' };
    return { runId, options, day, now, attemptsLeft, startedAt: now, endsAt: null };
  }

  result({ replay, name = null }) {
    const game = createGame('2048', replay.options);
    for (const move of replay.moves) game.play(move);
    const { score } = game;
    this.#own = { id: `run-${this.#runs}`, name, score };
    if (score >= this.#facts.rewardScore) this.#facts.reward = 'TILES-2048';
    const { rank } = this.#ranking().find(({ id }) => id === this.#own.id);
    return { score, rank, total: OTHERS_SCORES.length + 1, reward: this.#facts.reward };
  }

  scores(_, query) {
    const ranking = this.#ranking();
    return {
      period: query.get('period') ?? 'day',
      entries: ranking.slice(0, query.get('limit')),
      own: ranking.find(({ id }) => id === this.#own?.id),
    };
  }

  #ranking() {
    const bots = OTHERS_SCORES.map((score, at) => ({
      id: `bot-${at}`,
      name: `Bot ${at + 1}`,
      score,
    }));
    const rest = { time: new Date().toISOString(), assisted: false, watchable: false };
    return bots
      .concat(this.#own ?? [])
      .sort((one, other) => other.score - one.score)
      .map((entry, at) => ({ ...entry, ...rest, rank: at + 1 }));
  }
}

/**
 * Gives the address of a new board. `facts` replace what it says of itself. A function in `instead`
 * gets its route's request, and may give another response than the usual one.
 */
export function openBoard({ facts, instead = {} } = {}) {
  const board = new Board(facts);
  const answer = (route, body, query) =>
    instead[route]?.(body) || Response.json(board[route](body, query));
  return `${ROOT}${servers.push(answer) - 1}/v1/boards/story`;
}
