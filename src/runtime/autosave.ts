import type { SavedRun } from '../core/run.js';
import { isSameRevision, type Revision } from '../core/save-records.js';
import { uniqueId } from '../core/seed.js';
import { messageOf } from '../core/values.js';
import { readSave, writeClosing, writeSave, writeTime } from '../platform/storage/save-slot.js';
import type { Address, Update } from '../platform/storage/save-slot.js';
import { forgetConnection } from '../platform/storage/database.js';
import { afterPatience } from '../platform/storage/patience.js';
import type { GameErrorCode } from './events.js';

/** An operation that has taken this long is started again at the next change. */
const STALLED_MS = 3000;
const SILENCE = 'it does not answer';

export interface AutosaveClient {
  /** Absent until there is a run. */
  current(): { run: SavedRun; best: number } | undefined;
  /** Storage has answered or been given up on. A run that it gives replaces the one in play. */
  settle(best: number, run?: SavedRun): void;
  report(code: GameErrorCode, message: string): void;
}

/** Keeps one save in step with the run in play, one storage operation at a time. */
export class Autosave {
  /** A stored run that would be lost if ours were written. Ours waits for the player's choice. */
  offer: SavedRun | undefined;
  /** Storage has failed, and nothing has been stored since. */
  isFailing = false;

  readonly #address: Address;
  readonly #client: AutosaveClient;
  readonly #writer = uniqueId();
  #changes = 0;
  /** The count of changes when the player last made one. A new deal alone is not worth keeping. */
  #lastPlayed = 0;
  #storedChanges = 0;
  /** The stored revision that the run in play continues. */
  #follows: Revision | undefined;
  #unwrittenFrom = 0;
  #changedSinceWriteBegan = Infinity;
  #loaded = false;
  #mustRead = true;
  #mustWrite = false;
  #mustSetAside: string | number | undefined;
  #activity: 'idle' | 'busy' | 'stalled' = 'idle';

  constructor(address: Address, client: AutosaveClient) {
    this.#address = address;
    this.#client = client;
  }

  /** Loads the save, or catches up with what another tab has written. */
  refresh(): void {
    this.#mustRead = true;
    void this.#work();
  }

  /** Notes that the run differs from move number `from` on. An urgent change survives a page that goes now. */
  changed(from: number, isPlayed: boolean, isUrgent = false): void {
    this.#changes++;
    if (isPlayed) this.#lastPlayed = this.#changes;
    this.#unwrittenFrom = Math.min(this.#unwrittenFrom, from);
    this.#changedSinceWriteBegan = Math.min(this.#changedSinceWriteBegan, from);
    this.#mustWrite = true;
    if (isUrgent) this.close();
    void this.#work();
  }

  /** Notes a change that is worth a write only if the page closes, such as a physics step. */
  drifted(): void {
    this.#changes++;
  }

  /** Saves what is unsaved at once, as the page may be about to go. */
  close(): void {
    if (!this.#loaded || this.offer || !this.#client.current()) return;
    const update = this.#update();
    const fail = (error: unknown): void => this.#fail(error);
    const { ended, facts } = update.run;
    if (facts.elapsed && !ended) writeTime(this.#address, this.#writer, facts.elapsed).catch(fail);
    if (this.#changes !== this.#storedChanges) writeClosing(this.#address, update).catch(fail);
  }

  answerOffer(accept: boolean): void {
    this.offer = undefined;
    if (accept) {
      this.#lastPlayed = 0;
      this.refresh();
    } else {
      this.#mustSetAside = 'replaced';
      this.changed(0, true);
    }
  }

  async #work(): Promise<void> {
    if (this.#activity === 'busy') return;
    if (this.#activity === 'stalled') {
      this.#fail(SILENCE);
      forgetConnection();
    }
    const answered = this.#loaded ? undefined : afterPatience(() => this.#fail(SILENCE));
    for (let failures = 0; failures < 2;) {
      this.#activity = 'busy';
      const finished = afterPatience(() => (this.#activity = 'stalled'), STALLED_MS);
      try {
        if (this.#mustSetAside) await this.#setAside(this.#mustSetAside);
        else if (this.#mustRead) await this.#read().finally(answered);
        else if (this.#mustWrite) await this.#write();
        else break;
      } catch (error) {
        // A dead connection is mended by the second try. Anything else waits for the next change.
        failures++;
        this.#fail(error);
        this.#unwrittenFrom = 0;
        this.#mustWrite = true;
      } finally {
        finished();
      }
    }
    this.#activity = 'idle';
  }

  #fail(error: unknown): void {
    if (this.isFailing) return;
    this.isFailing = true;
    const message = `Storage is unavailable: ${messageOf(error)}`;
    this.#client.report('storage-unavailable', message);
    this.#client.settle(0);
  }

  async #read(): Promise<void> {
    const { best, save, fault } = await readSave(this.#address);
    const wasLoaded = this.#loaded;
    this.#loaded = true;
    // It was only slow. If writing has failed, the next write tells whether that is over.
    this.isFailing &&= wasLoaded;
    this.#mustRead = false;
    const isNews =
      save &&
      save.revision.writer !== this.#writer &&
      !isSameRevision(save.revision, this.#follows);

    if (fault) {
      this.#mustSetAside = Date.now();
      this.#client.report(
        'bad-save',
        `The save is ${fault === 'newer' ? 'from a newer release' : fault}. It is set aside.`,
      );
    } else if (isNews && this.#lastPlayed <= this.#storedChanges) {
      this.#follows = save.revision;
      this.#unwrittenFrom = save.unwrittenFrom;
      this.#storedChanges = this.#changes;
      this.#mustWrite = false;
      this.#client.settle(best, save.run);
      return;
    } else if (isNews && !wasLoaded && save.run.moves.length === 0 && !save.run.origin) {
      // The late save was never played, so there is nothing to choose.
      this.#follows = save.revision;
    } else if (isNews) {
      if (!this.offer)
        this.#client.report('save-conflict', 'The save has other progress. It is kept.');
      this.offer = save.run;
    }
    this.#client.settle(best);
  }

  async #setAside(label: string | number): Promise<void> {
    // Until this has come nothing is written, so a failed fetch loses nothing either.
    const { setSaveAside } = await import('../platform/storage/set-aside.js');
    await setSaveAside(this.#address, label);
    this.#mustSetAside = this.#follows = this.offer = undefined;
    this.#unwrittenFrom = 0;
    this.#mustWrite = true;
  }

  async #write(): Promise<void> {
    const { best, written } = await writeSave(this.#address, () => {
      this.#mustWrite = false;
      this.#changedSinceWriteBegan = Infinity;
      return this.#update();
    });
    this.isFailing = false;
    if (written) {
      this.#follows = written;
      this.#storedChanges = written.count;
      this.#unwrittenFrom = this.#changedSinceWriteBegan;
      this.offer = undefined;
    } else if (!this.offer) {
      this.#mustRead = true;
    }
    this.#client.settle(best);
  }

  #update(): Update {
    return {
      ...this.#client.current()!,
      revision: { writer: this.#writer, count: this.#changes },
      follows: this.#follows,
      from: this.#unwrittenFrom,
    };
  }
}
