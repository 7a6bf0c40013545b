import { html, nothing, type TemplateResult } from 'lit';
import { variantOf } from '../../core/game-options.js';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import type { Progress } from '../../element/guide/guide.js';
import { WordedOption, type OpenGuide } from '../../element/guide/offers.js';
import type { Chosen } from '../../platform/storage/chosen-options.js';
import { patiently } from '../../platform/storage/patience.js';
import { surveySaves, type Survey } from '../../platform/storage/save-list.js';
import type { Choices } from './choices.js';
import { skinOffer } from './skin-offer.js';
import { wayBackTo } from './waiting-games.js';

/** One value of an option, and the game that it leads to. */
interface Item extends Progress {
  value: unknown;
  change: Chosen;
  isChosen: boolean;
  /** The rules allow it, and do not ignore it. */
  isPossible: boolean;
  isWaiting: boolean;
  save: Survey | undefined;
}

const isWaiting = (save?: Survey): boolean => !!save?.isBegun && save.status === 'playing';

type Group<T extends GameTypes> = [WordedOption<T>, Item[]];

/** A row of buttons for each option that the player may change. */
export class SettingsPage<T extends GameTypes> {
  readonly #context: GameContext<T>;
  readonly #guide: OpenGuide<T>;
  readonly #choices: Choices<T>;
  readonly #close: () => void;
  #saves: Survey[] = [];
  #showsMore = false;

  constructor(
    context: GameContext<T>,
    guide: OpenGuide<T>,
    choices: Choices<T>,
    close: () => void,
  ) {
    this.#context = context;
    this.#guide = guide;
    this.#choices = choices;
    this.#close = close;
  }

  get hasOptions(): boolean {
    return this.#choices.names.length > 0 && this.#groups().length > 0;
  }

  get isUnderWay(): boolean {
    return this.#context.isUnderWay;
  }

  get isSeeded(): boolean {
    return this.#seed !== '';
  }

  async prepare(): Promise<void> {
    await Promise.all([this.#guide.guide.prepare?.(), patiently(this.#survey())]);
  }

  render(): TemplateResult {
    const { text } = this.#guide;
    const groups = this.#groups();
    const common = groups.filter(([{ offer }]) => !offer.isRare);
    const rare = groups.filter(([{ offer }]) => offer.isRare);
    const [first, more] =
      common.length > 0 && groups.length > 3 ? [common, rare] : [[...common, ...rare], []];
    return html`<div class="page">
        ${first.map((group) => this.#renderGroup(group))}
        ${
          more.length > 0
            ? html`<button
                  type="button"
                  class="more"
                  part="button"
                  aria-expanded=${this.#showsMore}
                  @click=${this.#toggleMore}
                >
                  ${text('moreRules')}
                </button>
                ${this.#showsMore ? more.map((group) => this.#renderGroup(group)) : nothing}`
            : nothing
        }
      </div>
      ${this.#renderLegend(first.flatMap(([, items]) => items))}`;
  }

  /** Says what the dots mean, and has a button for the latest waiting game that no dot in view leads to. */
  #renderLegend(items: Item[]): unknown {
    const { text, options } = this.#guide;
    const context = this.#context;
    const marked = [context.game.variant, ...items.map(({ save }) => save?.variant)];
    const way = this.#saves
      .filter((save) => isWaiting(save) && !marked.includes(save.variant))
      .map(({ variant }) => wayBackTo(variant, context, this.#choices, options))
      .find((found) => found?.words);
    if (!way && !items.some((item) => item.isWaiting)) return nothing;
    const words = html`<i class="waiting"></i>${text('gameWaiting')}`;
    return way
      ? html`<button
          type="button"
          class="legend"
          part="button waiting"
          @click=${() => this.#choose(way.change)}
        >
          ${words}<b>${way.words}</b>
        </button>`
      : html`<p class="legend" aria-hidden="true">${words}</p>`;
  }

  readonly #toggleMore = (): void => {
    this.#showsMore = !this.#showsMore;
    this.#context.update();
  };

  get #seed(): string {
    return this.#context.plan.options.seed;
  }

  async #survey(): Promise<void> {
    const { saveKey: key } = this.#choices;
    const filter = { game: this.#context.rules.id, key, seed: this.#seed };
    this.#saves = key ? await surveySaves(filter).catch(() => []) : [];
    this.#context.update();
  }

  /** An option that has only one possible value, such as the level where two people play, is left out. */
  #groups(): Group<T>[] {
    const { names: listed, looks } = this.#choices;
    // A server's board has one set of rules for all.
    const names = this.#context.plan.hasFixedRules
      ? listed.filter((name) => name in looks)
      : listed;
    const { options, text } = this.#guide;
    const skin = looks.skin && new WordedOption('skin', looks.skin, skinOffer(this.#context), text);
    return [...options, ...(skin ? [skin] : [])]
      .filter(
        ({ name, offer }) =>
          names.includes(name) && (offer.isOffered?.(this.#context.options, this.#context) ?? true),
      )
      .map((option): Group<T> => [
        option,
        option === skin ? this.#looksOf(option) : this.#itemsOf(option),
      ])
      .filter(([, items]) => items.some(({ isPossible, isChosen }) => isPossible && !isChosen));
  }

  /** A look leads to no other game. */
  #looksOf(option: WordedOption<T>): Item[] {
    return option.valuesWith().map((value) => ({
      value,
      change: { [option.name]: value },
      isChosen: value === this.#choices.look[option.name],
      isPossible: true,
      isWaiting: false,
      save: undefined,
    }));
  }

  #itemsOf(option: WordedOption<T>): Item[] {
    const context = this.#context;
    const { name, offer } = option;
    const present = option.valueIn(context.options);
    const items = option
      .valuesWith(present, option.valueIn(context.optionsWith({})))
      .map((value): Item => {
        const undone = offer.undoes?.(value, context.options) ?? [];
        const change = {
          ...Object.fromEntries(undone.map((other) => [other, undefined])),
          [name]: value,
        };
        const after = this.#choices.optionsAfter(change);
        const isChosen = value === present;
        const variant = isChosen ? context.game.variant : after && variantOf(context.rules, after);
        const save = this.#saves.find((one) => one.variant === variant);
        // With no attempt left, only a game that has been begun can be turned to.
        const isOpen = save?.isBegun || context.allows({ kind: 'new-game' });
        const isPossible = isChosen || (!!after && option.valueIn(after) === value && isOpen);
        return {
          value,
          change,
          isChosen,
          isPossible,
          save,
          isWaiting: isPossible && !isChosen && isWaiting(save),
        };
      });
    const progress = offer.progress?.(
      items.map(({ save }) => save),
      context,
      this.#guide.text,
    );
    return items.map((item, index) => ({ ...item, ...progress?.[index] }));
  }

  #pick({ offer }: WordedOption<T>, { value, change, isChosen }: Item): void {
    if (offer.take?.(value, this.#context)) {
      if (!isChosen) this.#choices.noteChange();
      return this.#close();
    }
    if (!isChosen) this.#choose(change);
  }

  #choose(change: Chosen): void {
    this.#choices.choose(change);
    // By then the game that was left has been saved.
    void this.#context.whenLoaded().then(() => this.#survey());
  }

  #renderGroup([option, items]: Group<T>): TemplateResult {
    const { name, offer } = option;
    const renderItem = (item: Item): TemplateResult => {
      const picture = offer.picture?.(item.value, this.#context);
      return html`<button
        type="button"
        part="button option"
        value=${String(item.value)}
        aria-pressed=${item.isChosen}
        ?disabled=${!item.isPossible || item.isLocked}
        @click=${() => this.#pick(option, item)}
      >
        ${picture ? html`<svg class="art" viewBox="0 0 40 40" aria-hidden="true">${picture}</svg>` : nothing}
        <span class=${offer.isNamedByPicture ? 'unseen' : ''}
          >${option.nameOf(item.value, this.#context)}</span
        >
        ${item.note ? html`<small class=${item.isLocked ? 'unseen' : ''}>${item.note}</small>` : nothing}
        ${item.isWaiting ? html`<i class="waiting"></i><span class="unseen">${this.#guide.text('gameWaiting')}</span>` : nothing}
      </button>`;
    };
    return html`<div
      class="group"
      data-option=${name}
      role="group"
      aria-labelledby="option-${name}"
    >
      <div id="option-${name}" class="label">${option.label}</div>
      <div class="values" data-count=${items.length}>${items.map(renderItem)}</div>
    </div>`;
  }
}
