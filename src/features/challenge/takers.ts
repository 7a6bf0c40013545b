import { pageWide } from '../../platform/page-wide.js';

/** How long a game that cannot take a link waits for another on the page to do so. */
const WAIT_MS = 1500;

/** What the page's games have made of the link in its address. One takes it, or one says that none can. */
const links = pageWide(
  'challenge-links',
  () => new Map<string, { taker?: AbortSignal; teller?: symbol }>(),
);

function stateOf(code: string): NonNullable<ReturnType<typeof links.get>> {
  if (!links.has(code)) links.set(code, {});
  return links.get(code)!;
}

/** `false` if another game has it. One that has left the page has not. */
export function takeLink(code: string, onPage: AbortSignal): boolean {
  const state = stateOf(code);
  if (state.taker && !state.taker.aborted) return false;
  state.taker = onPage;
  return true;
}

/** Resolves once the page's other games have had their chance to take the link. */
export function afterRivals(): Promise<unknown> {
  const hasRivals = document.querySelectorAll('[challenge]').length > 1;
  return new Promise((resolve) => setTimeout(resolve, hasRivals ? WAIT_MS : 0));
}

/** Whether it falls to this game to say that the link does not work. The first to ask does. */
export function mustTell(code: string, game: symbol): boolean {
  const state = stateOf(code);
  return !state.taker && (state.teller ??= game) === game;
}
