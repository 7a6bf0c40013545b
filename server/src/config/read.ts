import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { messageOf, quote } from '../../../src/core/values.js';
import { loadGames } from '../games.js';
import { SetupError } from '../setup-error.js';
import { readBoard, type BoardConfig } from './board.js';
import { faultAt, faultsOf } from './fault.js';
import { configSchema, type ConfigFields } from './schema.js';

export interface Config extends Omit<ConfigFields, 'boards'> {
  boards: BoardConfig[];
  /** The URL of a config that is a module, which the checking threads must load too. */
  module: string | undefined;
}

async function contentsOf(path: string, module: string | undefined): Promise<unknown> {
  try {
    if (!module) return JSON.parse(new TextDecoder().decode(await readFile(path)));
    const exported = (await import(module)) as { default?: unknown };
    if (exported.default === undefined) throw Error('it has no default export');
    return exported.default;
  } catch (error) {
    throw new SetupError(`The config ${path} cannot be read: ${messageOf(error)}`);
  }
}

function repeatedCodes(boards: BoardConfig[]): string[] {
  const boardOf = new Map<string, string>();
  return boards.flatMap(({ name, reward }) =>
    (reward?.codes ?? []).flatMap((code, index) => {
      const earlier = boardOf.get(code);
      boardOf.set(code, earlier ?? name);
      const problem = `a code may be listed once, and board ${quote(earlier)} has ${quote(code)} already.`;
      return earlier ? faultAt(['boards', name, 'reward', 'codes', index], problem) : [];
    }),
  );
}

/** Reads a JSON file or a module. Throws a `SetupError` that lists what is wrong with it. */
export async function readConfig(path: string): Promise<Config> {
  const refusal = (faults: string[]): SetupError =>
    new SetupError([`The config ${path} is not sound.`, ...faults.slice(0, 20)].join('\n- '));
  const module = /\.[cm]?js$/i.test(path) ? pathToFileURL(path).href : undefined;
  const parsed = configSchema.safeParse(await contentsOf(path, module), { reportInput: true });
  if (!parsed.success) throw refusal([...new Set(parsed.error.issues.flatMap(faultsOf))]);

  const games = await loadGames(module);
  const outcomes = await Promise.allSettled(
    Object.entries(parsed.data.boards).map(([name, fields]) => readBoard(games, name, fields)),
  );
  const boards = outcomes.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  const faults = [
    ...outcomes.flatMap((one) => (one.status === 'rejected' ? messageOf(one.reason) : [])),
    ...repeatedCodes(boards),
  ];
  if (faults.length > 0) throw refusal(faults);
  return { ...parsed.data, boards, module };
}
