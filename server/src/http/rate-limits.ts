import type { MiddlewareHandler } from 'hono';
import type { Limits } from '../config/schema.js';
import type { Database } from '../database/tables.js';
import { secretHash } from '../hash.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { countUse, readCounter, refundUse, type Counter } from '../store/rate-counters.js';
import { MINUTE_MS, SECOND_MS } from '../time.js';
import { addressOf } from './address.js';
import type { Env, Call } from './app-type.js';

const WINDOW_MINUTES = 10;
const WINDOW_MS = WINDOW_MINUTES * MINUTE_MS;

const MOST_WRONG_TOKENS = 20;

const RATES = {
  playersPerAddress: 'new players from one address',
  runsPerPlayer: 'runs by one player',
  runsPerAddress: 'runs from one address',
  resultsPerPlayer: 'results by one player',
  resultsPerAddress: 'results from one address',
  movesPerPlayer: 'batches of moves by one player',
} satisfies Partial<Record<keyof Limits, string>>;

function tooMany({ resets_at }: Counter, most: number, what: string): Error {
  const seconds = Math.max(1, Math.ceil((resets_at - Date.now()) / SECOND_MS));
  return refuse('too-many', `The limit is ${most} ${what} in ${WINDOW_MINUTES} minutes.`, seconds);
}

/**
 * Counts a request against some limits. What an earlier one refuses does not count against a later
 * one, so that one pupil cannot use up the school's.
 */
export function limited(
  services: Services,
  ...rates: (keyof typeof RATES)[]
): MiddlewareHandler<Env> {
  const { database, secret, config } = services;
  return async (call, next) => {
    const address = addressOf(call, config.proxies);
    const keys = rates.map((rate) =>
      secretHash(secret, rate, rate.endsWith('PerPlayer') ? call.var.asker.key : address),
    );
    const counters = await countUse(database, keys, WINDOW_MS);
    for (const [index, rate] of rates.entries()) {
      const counter = counters.find(({ key }) => key === keys[index])!;
      if (counter.count <= config.limits[rate]) continue;
      for (const later of keys.slice(index + 1)) await refundUse(database, later);
      throw tooMany(counter, config.limits[rate], RATES[rate]);
    }
    await next();
  };
}

/** Counts one batch of moves by each of some players, in one statement. Gives the refusals by their keys. */
export async function limitMoves(
  { secret, config }: Pick<Services, 'secret' | 'config'>,
  transaction: Database,
  playerKeys: string[],
): Promise<Map<string, Error>> {
  if (playerKeys.length === 0) return new Map();
  const most = config.limits.movesPerPlayer;
  const players = new Map(
    playerKeys.map((key) => [secretHash(secret, 'movesPerPlayer', key), key]),
  );
  // In one order for every transaction, so that no two wait for each other.
  const counters = await countUse(transaction, [...players.keys()].sort(), WINDOW_MS);
  const over = counters.filter(({ count }) => count > most);
  return new Map(
    over.map((one) => [players.get(one.key)!, tooMany(one, most, RATES.movesPerPlayer)]),
  );
}

/** After too many wrong admin tokens even the right one is refused, or guessing could go on. */
export async function limitGuesses(
  { database, secret, config }: Services,
  call: Call,
  isRight: boolean,
): Promise<void> {
  const key = secretHash(secret, 'admin', addressOf(call, config.proxies));
  const counter = isRight
    ? await readCounter(database, key)
    : (await countUse(database, [key], WINDOW_MS))[0];
  if (counter && counter.count > MOST_WRONG_TOKENS)
    throw tooMany(counter, MOST_WRONG_TOKENS, 'wrong admin tokens from one address');
}
