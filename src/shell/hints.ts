import type { GameTypes } from '../core/rules.js';
import type { Adviser } from '../platform/search/adviser.js';
import type { GameElement } from './game-element.js';
import { Thinker } from './thinker.js';

/** How one game finds and shows a hint. */
export interface Hinting<T extends GameTypes> {
  adviser: Adviser<T>;
  timeMs: number;
  /** The part of the state that a hint is about, if not all of it. */
  subjectOf?(state: T['state']): unknown;
  /** Marks the move on the board, or says that there is none, and gives the words for a screen reader. */
  show(move: T['move'] | null): string;
}

const thinkers = new WeakMap<object, unknown>();
const pending = new WeakMap<object, { subject: unknown; hint: Promise<unknown> }>();

/** Finds a move, shows it, and marks the run as assisted. `null` if the board changes first. */
export async function giveHint<T extends GameTypes>(
  host: GameElement<T, never>,
  hinting: Hinting<T>,
): Promise<T['move'] | null> {
  await host.loadFeedback();
  while (!host.game) await host.ready;
  const { game, session } = host;
  const { adviser, timeMs, subjectOf = (state) => state } = hinting;
  const subject = subjectOf(game.state);
  const isWanted = (): boolean =>
    host.game === game && !game.outcome && !host.watcher && subjectOf(game.state) === subject;
  if (!isWanted() || host.paused) return null;
  const earlier = pending.get(host);
  if (earlier && earlier.subject === subject) return earlier.hint;

  const thinker = (thinkers.get(host) ?? new Thinker(host, adviser)) as Thinker<T>;
  thinkers.set(host, thinker);
  const hint = thinker.think(isWanted, (signal) => adviser.suggest(game, { timeMs }, signal));
  pending.set(host, { subject, hint });
  const move = await hint;
  if (pending.get(host)?.hint === hint) pending.delete(host);
  if (!isWanted()) return null;
  if (move !== null) {
    session!.run!.facts.assisted = true;
    session!.autosave?.changed(game.progress.played, true);
  }
  host.announce(hinting.show(move));
  return move;
}
