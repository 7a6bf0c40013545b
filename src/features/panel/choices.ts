import { OptionError, type AnySchema } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext, Feature, GameContext } from '../../element/context.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import type { GameSpec } from '../../element/spec.js';
import {
  inheritChosen,
  readChosen,
  writeChosen,
  type Chosen,
} from '../../platform/storage/chosen-options.js';
import { afterPatience } from '../../platform/storage/patience.js';
import { numbered } from '../../runtime/save-claims.js';
import { inSeries, type Change, type Plan } from '../../runtime/session.js';
import { chooseOption } from './choose-option.js';
import { withNextLevel } from './next-level.js';

/** The options that the player has chosen, laid over the host's. */
export class Choices<T extends GameTypes> {
  /** Where the choices and the games are kept. Absent where storage may not be used. */
  saveKey: string | undefined;

  /** The settings that change only how the game looks, and that a player may be let choose. */
  readonly looks: AnySchema;

  readonly #element: ElementContext<T>;
  readonly #settings;
  /** Absent until storage has answered or been given up on. */
  #chosen: Chosen | undefined = {};
  /** The player has moved or chosen, so that what storage gives late must not change the game. */
  #isTouched = false;
  #isUntold = false;

  constructor(element: ElementContext<T>, { features = [] }: GameSpec<T>) {
    const settings = features.flatMap((feature) => Object.entries(feature.settings ?? {}));
    this.looks = Object.fromEntries(settings.filter(([, { isLook }]) => isLook));
    this.#element = element;
    this.#settings = {
      choose: chooseOption({ ...(element.rules.options as AnySchema), ...this.looks }),
    };
    element.add(this.#feature());
  }

  /** The options that the host lets the player change. */
  get names(): string[] {
    return this.#element.read(this.#settings).choose;
  }

  /** The look in force: the host's, with the player's choices over it. */
  get look(): Chosen {
    return { ...this.#element.read(this.looks), ...this.#chosenLook() };
  }

  plan(plan: Plan<T>): Plan<T> | undefined {
    if (this.names.length === 0) return plan;
    const saveKey = plan.saveKey && numbered(plan.saveKey, plan.twin);
    if (saveKey !== this.saveKey) this.#load(saveKey, plan.saveKey);
    if (!this.#chosen) return undefined;
    const options = this.optionsAfter({}) ?? plan.options;
    return { ...inSeries(plan, 'choices'), options, open: this.names, chosen: this.#chosenLook() };
  }

  choose(change: Chosen): void {
    this.#chosen = { ...this.#chosen, ...change };
    if (this.saveKey) writeChosen(this.#element.rules.id, this.saveKey, change);
    this.noteChange();
  }

  /** Has the host told, once the game that was chosen is on the board. */
  noteChange(): void {
    this.#isTouched = this.#isUntold = true;
    this.#element.replan();
  }

  /**
   * The options as they would be after a change, or `undefined` if the rules refuse it. An earlier
   * choice that does not suit them is passed over.
   */
  optionsAfter(change: Chosen): T['options'] | undefined {
    const { names } = this;
    const entries = Object.entries({ ...this.#chosen, ...change }).filter(
      ([name, value]) => names.includes(name) && !(name in this.looks) && value !== undefined,
    );
    const chosen = new Map(entries);
    for (;;) {
      try {
        return this.#element.optionsWith(Object.fromEntries(chosen));
      } catch (error) {
        if (!(error instanceof OptionError)) throw error;
        if (error.option in change || !chosen.delete(error.option)) return undefined;
      }
    }
  }

  /** `undefined` if the player has chosen nothing of it that counts. */
  #chosenLook(): Chosen | undefined {
    const entries = Object.entries(this.#chosen ?? {}).filter(
      ([name, value]) => this.names.includes(name) && this.looks[name]?.choices?.includes(value),
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  #load(saveKey: string | undefined, firstTwinsKey: string | undefined): void {
    this.saveKey = saveKey;
    this.#isTouched = false;
    this.#chosen = saveKey ? undefined : {};
    if (!saveKey) return;
    const settle = (chosen: Chosen): void => {
      if (saveKey !== this.saveKey || (this.#chosen && this.#isTouched)) return;
      this.#chosen = chosen;
      this.#element.replan();
    };
    const answered = afterPatience(() => settle({}));
    const { id } = this.#element.rules;
    const reading =
      saveKey === firstTwinsKey
        ? readChosen(id, saveKey)
        : inheritChosen(id, saveKey, firstTwinsKey!);
    void reading.finally(answered).then(settle);
  }

  #feature(): Feature<T> {
    return {
      changed: ({ before }: Change<T>) => (this.#isTouched ||= !!before),
      updated: ({ isLoading, options, emit }: GameContext<T>) => {
        if (!this.#isUntold || isLoading) return;
        this.#isUntold = false;
        emit('game-options', { options, ...this.#chosenLook() });
      },
      dialog: (usual: Dialog, context: GameContext<T>) => withNextLevel(usual, context, this),
    };
  }
}
