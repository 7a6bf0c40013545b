// What a player could study, or copy, before a run.
import type { Controller } from '../../../src/core/controller.js';
import type { GameTypes } from '../../../src/core/rules.js';
import type { Games } from '../games.js';

type Game = Controller<GameTypes>;

/** The options that set a position, each of which alone makes the usual game a custom one. */
function positionOf(games: Games, { id, rules, options }: Game): [string, unknown][] {
  if (!rules.isCustom?.(options)) return [];
  const usual = games.createGame(id).options;
  const own = Object.entries(options).filter(([name]) => name !== 'seed');
  const alone = own.filter(([name, value]) => rules.isCustom!({ ...usual, [name]: value }));
  return alone.length > 0 ? alone : own;
}

/** The same game from its usual start. */
export function withoutPosition(games: Games, game: Game): Game {
  const unset = positionOf(games, game).map(([name]) => [name, undefined]);
  if (unset.length === 0) return game;
  return games.createGame(game.id, { ...game.options, ...Object.fromEntries(unset) });
}

export function fixedPartsOf(games: Games, game: Game, seed: string): string[] {
  const fixed = positionOf(games, game);
  if (seed !== 'daily' && seed !== 'random') fixed.push(['seed', seed]);
  return fixed.map((part) => JSON.stringify([game.id, ...part]));
}
