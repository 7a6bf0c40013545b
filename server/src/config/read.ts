import { pathToFileURL } from 'node:url';
import { messageOf, quote } from '../../../src/core/values.js';
import { loadGames, type Games } from '../games.js';
import { SetupError } from '../setup-error.js';
import { readBoard, type BoardConfig } from './board.js';
import { Fault, faultsOf } from './fault.js';
import { readConfigFile } from './file.js';
import { boardSchema, configSchema, type BoardFields, type ConfigFields } from './schema.js';

export interface Config extends Omit<ConfigFields, 'boards'> {
  boards: BoardConfig[];
  /** The URL of a config that is a module, which the checking threads must load too. */
  module: string | undefined;
}

const MOST_FAULTS = 20;

function repeatedCodes(boards: Record<string, BoardFields>): Fault[] {
  const boardOf = new Map<string, string>();
  return Object.entries(boards).flatMap(([name, { reward, rewards }]) =>
    (rewards ?? (reward ? [reward] : [])).flatMap(({ codes }, tier) =>
      codes.flatMap((code, index) => {
        const earlier = boardOf.get(code);
        boardOf.set(code, earlier ?? name);
        if (!earlier) return [];
        return new Fault(
          ['boards', name, ...(rewards ? ['rewards', tier] : ['reward']), 'codes', index],
          `a code may be listed once, and board ${quote(earlier)} has ${quote(code)} already.`,
        );
      }),
    ),
  );
}

/** One board that comes by itself, or what is wrong with it. */
export async function readWrittenBoard(
  games: Games,
  name: string,
  written: unknown,
): Promise<BoardConfig | Fault[]> {
  const parsed = boardSchema.safeParse(written, { reportInput: true });
  if (!parsed.success) {
    return parsed.error.issues
      .slice(0, MOST_FAULTS)
      .flatMap((issue) => faultsOf({ ...issue, path: ['boards', name, ...issue.path] }));
  }
  return readBoard(games, name, parsed.data).catch((error: unknown) => {
    if (error instanceof Fault) return [error];
    throw error;
  });
}

/** What holds where there is no file. */
export const blankConfig = (): Config => ({
  ...configSchema.parse({}),
  boards: [],
  module: undefined,
});

/** Reads a JSON file or a module. Throws a `SetupError` that lists what is wrong with it. */
export async function readConfig(path: string): Promise<Config> {
  const module = /\.[cm]?js$/i.test(path) ? pathToFileURL(path).href : undefined;
  const { contents, lineOf } = await readConfigFile(path, module).catch((error: unknown) => {
    throw new SetupError(`The config ${path} cannot be read: ${messageOf(error)}`);
  });
  function placed(fault: unknown): string {
    const line = fault instanceof Fault && lineOf(fault.path);
    return line ? `${messageOf(fault)} (line ${line})` : messageOf(fault);
  }
  function refusal(faults: unknown[]): SetupError {
    const lines = new Set(faults.slice(0, MOST_FAULTS).map(placed));
    return new SetupError([`The config ${path} is not sound.`, ...lines].join('\n- '));
  }
  const parsed = configSchema.safeParse(contents, { reportInput: true });
  if (!parsed.success) throw refusal(parsed.error.issues.flatMap(faultsOf));

  const games = await loadGames(module);
  const outcomes = await Promise.allSettled(
    Object.entries(parsed.data.boards).map(([name, fields]) => readBoard(games, name, fields)),
  );
  const boards = outcomes.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  const faults = [
    ...outcomes.flatMap((one) => (one.status === 'rejected' ? [one.reason as unknown] : [])),
    ...repeatedCodes(parsed.data.boards),
  ];
  if (faults.length > 0) throw refusal(faults);
  return { ...parsed.data, boards, module };
}
