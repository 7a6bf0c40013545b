import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Controller } from '../../src/core/controller.js';
import type { GameTypes } from '../../src/core/rules.js';
import type { Verdict, VerifyOptions } from '../../src/core/verify.js';
import catalogue from '../../src/games/catalogue.json' with { type: 'json' };

/** `arcade-elements/headless`, for games whose ids are not known beforehand. */
export interface Games {
  createGame(id: string, options?: unknown): Controller<GameTypes>;
  verifyReplay(replay: unknown, expected: VerifyOptions): Promise<Verdict>;
}

function headlessBeside(module: string): string | undefined {
  try {
    return pathToFileURL(createRequire(module).resolve('arcade-elements/headless')).href;
  } catch {
    return undefined;
  }
}

/**
 * The server has its own copy of the rules. A config that is a module may register games with the
 * copy that is installed beside it, so then that one is used.
 */
export async function loadGames(configModule: string | undefined): Promise<Games> {
  const installed = configModule && headlessBeside(configModule);
  if (!installed) return (await import('../../src/entries/generated/headless.js')) as Games;
  await import(configModule);
  return (await import(installed)) as Games;
}

/** The rules that this process has, of the library's own games and of some others. */
export function knownRules(
  games: Games,
  others: string[],
): { game: string; rulesVersion: number }[] {
  return [...new Set([...catalogue.map(({ id }) => id), ...others])].flatMap((game) => {
    try {
      return { game, rulesVersion: games.createGame(game).rules.rulesVersion };
    } catch {
      return [];
    }
  });
}
