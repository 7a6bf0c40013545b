import { pageWide } from '../../platform/page-wide.js';

/** How long a game that cannot take a link waits for another on the page to do so. */
const WAIT_MS = 1500;

/** What the page's games have made of the link in its address. One takes it, or one says that none can. */
const links = pageWide(
  'challenge-links',
  () => new Map<string, { taker?: AbortSignal; teller?: true }>(),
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

/** Whether it falls to this game to say that the link does not work. */
export async function mustTell(code: string): Promise<boolean> {
  const hasRivals = document.querySelectorAll('[challenge]').length > 1;
  if (hasRivals) await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  const state = stateOf(code);
  if (state.taker || state.teller) return false;
  return (state.teller = true);
}

/** For a game that was told so too soon. */
export const isTaken = (code: string): boolean => !!stateOf(code).taker;
