import { messageOf } from '../../src/core/values.js';
import type { Activity, BoardSummary, Overview } from '../src/routes/admin-boards.js';
import type { AdminEntry } from '../src/routes/admin-entry.js';
import { read, token } from './api.js';

export const PAGE_SIZE = 25;

/** Which entries are listed. A blank `best` lists the newest, and a blank `day` is today. */
export interface Choice {
  board: string;
  best: string;
  day: string;
  search: string;
  offset: number;
}

export interface Shown extends Overview {
  board: BoardSummary;
  days: Activity[];
  entries: AdminEntry[];
  hasMore: boolean;
}

async function load({ board: name, offset, ...filters }: Choice): Promise<Shown> {
  const { boards, warnings } = await read<Overview>('boards');
  const board = boards.find((one) => one.name === name) ?? boards[0];
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  const [{ days }, { entries }] = await Promise.all([
    read<{ days: Activity[] }>(`boards/${board.name}/days`),
    read<{ entries: AdminEntry[] }>(
      `boards/${board.name}/entries?limit=${PAGE_SIZE + 1}&offset=${offset}&${query}`,
    ),
  ]);
  return {
    boards,
    warnings,
    board,
    days,
    entries: entries.slice(0, PAGE_SIZE),
    hasMore: entries.length > PAGE_SIZE,
  };
}

/** What the page shows, and the ways to change it. */
export class Desk {
  choice: Choice = { board: '', best: '', day: '', search: '', offset: 0 };
  shown: Shown | undefined;
  problem = '';

  readonly #draw: () => void;
  #loads = 0;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** Does something, and then shows the server's state, or what went wrong. */
  async act(work?: () => unknown): Promise<void> {
    try {
      await work?.();
      const turn = ++this.#loads;
      const shown = token.get() ? await load(this.choice) : undefined;
      if (turn !== this.#loads) return;
      this.shown = shown;
      this.problem = '';
    } catch (error) {
      this.problem = messageOf(error);
      if (!token.get()) this.shown = undefined;
    }
    this.#draw();
  }

  choose(changes: Partial<Choice>): Promise<void> {
    this.choice = { ...this.choice, offset: 0, ...changes };
    return this.act();
  }
}
