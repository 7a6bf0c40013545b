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
  const named = ['moves', 'scores', 'stats', 'members', 'leagues', 'events', 'resign'].find((one) =>
    path.includes(one),
  );
  if (named) return named;
  if (method === 'POST') return path.includes('players') ? 'player' : 'start';
  return path.includes('runs') ? 'log' : 'board';
}

export const unreachable = () => Promise.reject(TypeError('Failed to fetch'));
export const refusal = (code, message) => Response.json({ code, message }, { status: 422 });

/** One daily board of 2048 with one player, who is ranked among a few bots. */
export class Board {
  #facts;
  #runs = 0;
  #own;
  #run;
  #log;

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
      rulesVersion: 1,
      variant: 'size=3',
      daily: true,
      every: 'day',
      closes: null,
      graceSeconds: 30,
      replays: false,
      player: {
        name: this.#own?.name ?? null,
        best: this.#own?.score ?? 0,
        rank: null,
        total: 0,
        streak: 0,
        longestStreak: 0,
      },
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
    const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
    this.#run = { runId, options, day, startedAt: now, endsAt: null, expiresAt, version: 0 };
    this.#log = { state: 'open', moves: [], undosUsed: 0, hintsUsed: 0, assisted: false };
    delete this.#facts.needsEntry;
    return { ...this.#run, now, attemptsLeft };
  }

  log() {
    return { ...this.#run, ...this.#log };
  }

  moves({ from, moves }) {
    this.#log.moves = [...this.#log.moves.slice(0, from), ...moves];
    return { version: ++this.#run.version };
  }

  stats() {
    const { day } = this.board();
    const sums = { played: Number(!!this.#own), won: 0, best: this.#own?.score ?? 0 };
    const days = this.#own ? [{ day, ...sums, ranked: true }] : [];
    return { ...sums, streak: days.length, longestStreak: days.length, days, recent: [] };
  }

  leagues() {
    return { leagues: [{ id: 'bots', name: 'The bots', size: 2, isFounder: true, invite: 'l1' }] };
  }

  members() {
    const own = { id: 'own', name: null, isFounder: true, isOwn: true };
    return { members: [own, { id: 'bot', name: 'Bot 1', isFounder: false, isOwn: false }] };
  }

  result({ replay, name = null }) {
    const game = createGame('2048', replay.options);
    for (const move of replay.moves) game.play(move);
    const { score } = game;
    this.#own = { id: `run-${this.#runs}`, name, score };
    const reached =
      this.#facts.rewardTiers?.filter((tier) => score >= tier.score && !tier.noneLeft) ?? [];
    const rewards = reached.map(({ label }, at) => ({ label, code: `TILES-${2048 << at}` }));
    Object.assign(this.#facts, { rewards, reward: rewards.at(-1)?.code });
    Object.assign(this.#log, { state: 'ranked', moves: replay.moves });
    const { rank } = this.#ranking().find(({ id }) => id === this.#own.id);
    const total = OTHERS_SCORES.length + 1;
    return { score, outcome: game.outcome, rank, total, rewards, reward: this.#facts.reward };
  }

  scores(_, query) {
    const ranking = this.#ranking();
    return {
      period: query.get('period') ?? 'day',
      total: ranking.length,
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
  return addressOf(new Board(facts), instead);
}

/** The address of a board that has a method for each route. */
export function addressOf(board, instead = {}) {
  const answer = (route, body, query) =>
    instead[route]?.(body) || Response.json(board[route](body, query));
  return `${ROOT}${servers.push(answer) - 1}/v1/boards/story`;
}
