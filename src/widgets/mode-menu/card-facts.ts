import type { Fetcher } from '../../element/fetcher.js';
import type { Survey } from '../../platform/storage/save-list.js';
import { addressOf } from '../game-tag.js';
import type { Mode } from './mode.js';
import type { Roster } from './roster.js';

interface Menu {
  readonly roster: Roster;
  readonly fetcher: Fetcher;
  /** `undefined` where storage may not be used. */
  saveKey(): string | undefined;
  /** Whether the games that the menu makes itself let the player choose. */
  mayChoose(): boolean;
  /** Whether the menu passes on a seed or a limit, which decides the save that a game opens. */
  setsRules(): boolean;
  /** Gives a mode its element, with the menu's settings. */
  make(mode: Mode): void;
  redraw(): void;
}

/** Finds out what the cards say: each mode's best score and choice, and whether a game is waiting. */
export class CardFacts {
  readonly #menu: Menu;

  constructor(menu: Menu) {
    this.#menu = menu;
  }

  async refresh(): Promise<Survey[]> {
    const { roster, saveKey, redraw } = this.#menu;
    const saves = this.#readSaves();
    for (const mode of roster.modes) mode.forgetOtherPlayer();
    const learn = async (mode: Mode): Promise<void> => {
      if (!mode.element && (this.#menu.setsRules() || (await this.#hasChoices(mode)))) {
        // Only the game itself can say what these, or a player's choices, amount to.
        await mode.define();
        if (roster.modes.includes(mode)) this.#menu.make(mode);
      }
      await mode.survey(saves, saveKey() ?? 'default');
      redraw();
    };
    await Promise.allSettled(roster.modes.map(learn));
    return saves;
  }

  async lastPlayed(): Promise<[Mode, Survey] | undefined> {
    const { roster, saveKey } = this.#menu;
    for (const save of await this.refresh()) {
      for (const mode of roster.modes) {
        // A daily that was played on any day stands for today's.
        const present = mode.today
          ? { ...save, seed: addressOf(mode.element!)?.[3] ?? null }
          : save;
        const isPlayed = save.isBegun || (save.best > 0 && !mode.today);
        if (isPlayed && mode.opens(present, saveKey() ?? 'default')) return [mode, present];
      }
    }
    return undefined;
  }

  /** A card whose save cannot be read simply has no best score, and nothing to continue. */
  async #readSaves(): Promise<Survey[]> {
    if (!this.#menu.saveKey()) return [];
    const { surveySaves } = await this.#menu.fetcher.fetch(
      () => import('../../platform/storage/save-list.js'),
    );
    return surveySaves({}).catch(() => []);
  }

  async #hasChoices({ listing }: Mode): Promise<boolean> {
    const key = this.#menu.saveKey();
    if (!key || !this.#menu.mayChoose()) return false;
    const { readChosen } = await this.#menu.fetcher.fetch(
      () => import('../../platform/storage/chosen-options.js'),
    );
    return Object.keys(await readChosen(listing.id, key)).length > 0;
  }
}
