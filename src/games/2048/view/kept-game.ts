import { variantOf } from '../../../core/game-options.js';
import type { SavedRun } from '../../../core/run.js';
import type { ElementContext } from '../../../element/context.js';
import type { Address } from '../../../platform/storage/save-slot.js';
import { Autosave } from '../../../runtime/autosave.js';
import { numbered } from '../../../runtime/save-claims.js';
import type { Plan } from '../../../runtime/session.js';
import type { Types } from '../rules.js';

/** In the seed's place, so that the player's own save is left alone and `clearSaves` finds both. */
const SLOT = '#autoplay';

export function keptAddress(
  { rules }: ElementContext<Types>,
  { saveKey, twin, options }: Plan<Types>,
): Address | undefined {
  return saveKey ? [rules.id, numbered(saveKey, twin), variantOf(rules, options), SLOT] : undefined;
}

/** The save of a board that a player has taken over. The computer's own games are never written. */
export class KeptGame {
  /** Storage has answered or been given up on. */
  isLoaded = false;
  /** A run that storage has given, until it is put on the board. */
  found: SavedRun<Types> | undefined;
  readonly autosave: Autosave;

  #run: SavedRun<Types> | undefined;

  constructor({ emit, replan }: ElementContext<Types>, address: Address) {
    this.autosave = new Autosave(address, {
      current: () => this.#run && { run: this.#run, best: 0 },
      settle: (_, run) => {
        // Of two tabs the last to move wins, as nobody is to be asked about a practice game.
        if (this.autosave.offer) this.autosave.answerOffer(false);
        if (run) this.found = this.#run = run as SavedRun<Types>;
        if (run || !this.isLoaded) replan();
        this.isLoaded = true;
      },
      report: (code, message) => code !== 'save-conflict' && emit('game-error', { code, message }),
    });
    this.autosave.refresh();
  }

  keep(run: SavedRun<Types>): void {
    const isSameRun = run.facts.runId === this.#run?.facts.runId;
    const from = isSameRun ? Math.min(run.played, this.#run!.played) : 0;
    this.#run = run;
    this.autosave.changed(from, true);
  }

  /** The player has left it for a new game, so it is not to come back. */
  giveUp(): void {
    if (this.#run) this.keep({ ...this.#run, status: 'over', ended: true });
  }
}
