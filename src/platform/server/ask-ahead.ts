// The loader asks for a board while the game's code is on its way, and the game takes the answer.
import { promisifyRequest } from 'idb-keyval';
import { pageWide } from '../page-wide.js';
import { transact } from '../storage/database.js';
import type { BoardAnswer } from './generated-wire.js';

export interface EarlyAnswer {
  token: string | undefined;
  board: BoardAnswer;
  /** By the page's timer. */
  receivedAt: number;
}

/** By the board's address. */
export const earlyAnswers = pageWide(
  'early-answers',
  () => new Map<string, Promise<EarlyAnswer | void>>(),
);

/** Where this browser's anonymous player has their token for a server. */
export const tokenKey = (root: string): string[] => ['#server', root, 'token'];

export async function askAhead(
  server: string,
  readersToken: string | null | undefined,
  usesStorage: boolean,
): Promise<void> {
  const ask = async (url: string, root: string): Promise<EarlyAnswer | void> => {
    const stored = (): Promise<string | undefined> =>
      transact('readonly', (store) => promisifyRequest<string>(store.get(tokenKey(root))));
    const token = readersToken || (usesStorage ? await stored() : undefined);
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url, { headers });
    const board = (await response.json()) as BoardAnswer;
    if (response.ok) return { token, board, receivedAt: performance.now() };
  };
  const [url, root] =
    /^(http.+)\/boards\/[^/?#]+$/.exec(new URL(server, document.baseURI).href) ?? [];
  if (url && !earlyAnswers.has(url))
    earlyAnswers.set(
      url,
      ask(url, root).catch(() => {}),
    );
}
