import type { ReactiveElement } from 'lit';
import type { Strings } from '../languages/table.js';
import { GameEvents } from '../runtime/events.js';
import { Fetcher } from './fetcher.js';
import { Settings } from './settings.js';
import { Translator } from './translator.js';

/** What games and widgets all work with. Each keeps these private, so a subclass's names are its own. */
export interface Services {
  readonly events: GameEvents;
  readonly fetcher: Fetcher;
  readonly settings: Settings;
  readonly translator: Translator;
}

/** `game` is the id that its events carry, and `scope` the prefix of its own text keys. */
export function createServices(
  host: ReactiveElement & { strings: Strings },
  { game, scope, english }: { game: string | null; scope: string; english: Strings },
): Services {
  const events = new GameEvents(host, game);
  const fetcher = new Fetcher(host, events);
  const translator = new Translator(host, fetcher, scope, english);
  return { events, fetcher, translator, settings: new Settings(host, events) };
}

/** Extends an element's `updateComplete` to what its drawing still waits for, such as a language. */
export async function whenDrawn(
  { fetcher }: Services,
  updated: () => Promise<boolean>,
): Promise<boolean> {
  for (;;) {
    const isComplete = await updated();
    const { drawable } = fetcher;
    if (!drawable) return isComplete;
    await drawable;
  }
}
