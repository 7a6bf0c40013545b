import { html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext, Feature, GameContext } from '../../element/context.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import { sketchFace } from './face-art.js';
import type { OwnFace } from './face-reader.js';
import { facesByValue, numberOf } from './faces-by-value.js';
import type { Fruit } from './fruit/fruits.js';
import type { Face, Look, ViewWithLook } from './look.js';
import { Pictures } from './pictures.js';
import { strings } from './strings.js';
import { renderToken, Strip, type Stop } from './strip.js';
import { faceStyles } from './styles.js';

/** What the wardrobe needs to know of a game. */
export interface Wearer<T extends GameTypes> {
  /** In place of the view's own. */
  look?: Look;
  skin(): string;
  /** The value of the first face, and the one that wins. */
  range(options: T['options']): [smallest: number, goal: number];
  /** The largest value that the player has. */
  largest(state: T['state']): number;
  /** The addresses of pictures other than faces. */
  scenery?(): string[];
  /** Puts the faces on the board. It is called after each drawing. */
  wear(context: GameContext<T>, wardrobe: Wardrobe<T>): void;
}

/** Knows each value's face and name, and shows them in the strip and the results. */
export class Wardrobe<T extends GameTypes> implements Feature<T> {
  readonly pictures: Pictures;

  readonly #element: ElementContext<T>;
  readonly #wearer: Wearer<T>;
  #reading = { smallest: 0, settings: { faces: facesByValue(0) } };
  #own = new Map<number, OwnFace>();
  /** By picture or text, so that a face stays the same object for as long as it looks the same. */
  #faces = new Map<HTMLImageElement | string, Face>();
  #fruit: typeof import('./fruit/fruits.js') | undefined;
  #isFruitAskedFor = false;
  #strip: Strip | undefined;
  /** What the view was last drawn with. */
  #worn: unknown[] = [];

  constructor(element: ElementContext<T>, wearer: Wearer<T>) {
    this.#element = element;
    this.#wearer = wearer;
    this.pictures = new Pictures({
      onLoad: element.update,
      onMissing: (message) => element.emit('game-error', { code: 'load-failed', message }),
    });
    this.#fetchSkin();
    element.add(this);
    element.update();
  }

  /** `undefined` where the number shows: for want of a face, or while its picture is away. */
  faceOf(value: number): Face | undefined {
    const own = this.#own.get(value);
    if (!own) return this.#fruitOf(value);
    const key = own.src ? this.pictures.get(own.src) : own.text;
    if (!key) return undefined;
    if (!this.#faces.has(key))
      this.#faces.set(
        key,
        typeof key === 'string' ? { text: key, letters: own.letters } : { picture: key },
      );
    return this.#faces.get(key);
  }

  connected(signal: AbortSignal): void {
    addEventListener('online', this.pictures.retry, { signal });
  }

  updated(context: GameContext<T>): void {
    const look = this.#wearer.look ?? (context.view as ViewWithLook<T>).look;
    const [smallest, goal] = this.#wearer.range(context.options);
    const strip = (this.#strip ??= this.#begin(context, look));
    this.#fetchSkin();
    this.#read(smallest);

    const reached = this.#wearer.largest(context.game.state);
    const stops: Stop[] = [];
    for (let value = smallest; value <= Math.max(goal, reached); value *= 2)
      stops.push(this.#stopAt(value));
    look.hasFaces = this.#own.size > 0 || !!this.#fruitOf(smallest);
    look.hidesSkin = stops.every(({ value }) => value > goal || this.#own.has(value));
    if (look.hasFaces) strip.show(context.text.with(strings)('mergeOrder'), stops, reached);
    else strip.hide();
    this.#wearer.wear(context, this);

    // The caption, the dialogs and the pool have been drawn already, with what was known before.
    const worn = [this.#own, this.#fruitOf(smallest)];
    if (worn.some((one, at) => one !== this.#worn[at])) context.update();
    this.#worn = worn;
  }

  /** A result names and shows what the player came to, unless it has something else to tell. */
  dialog(usual: Dialog, { game, text }: GameContext<T>): Dialog {
    const stop = this.#stopAt(this.#wearer.largest(game.state));
    if (!/^(won|over)$/.test(usual.kind) || !stop.face) return usual;
    const words = text('reached', { value: stop.name });
    if (usual.text && usual.text !== words) return usual;
    const isWord = 'text' in stop.face;
    return {
      ...usual,
      text: words,
      body: isWord ? usual.body : html`${renderToken(stop)}${usual.body}`,
    };
  }

  #begin(context: GameContext<T>, look: Look): Strip {
    context.addStyles(faceStyles);
    look.nameOf = (value) => this.#nameOf(value);
    look.sketch = (value, x, y, side, on) => {
      const face = this.faceOf(value);
      return face && sketchFace(face, value, [x, y, side], on);
    };
    return new Strip(context.surface);
  }

  #read(smallest: number): void {
    if (smallest !== this.#reading.smallest)
      this.#reading = { smallest, settings: { faces: facesByValue(smallest) } };
    const { faces } = this.#element.read(this.#reading.settings);
    if (faces !== this.#own && JSON.stringify([...faces]) !== JSON.stringify([...this.#own])) {
      this.#own = faces;
      this.#faces.clear();
    }
    const addresses = [...faces.values()].map(({ src }) => src);
    this.pictures.keep([...addresses, ...(this.#wearer.scenery?.() ?? [])].filter(Boolean));
  }

  #fetchSkin(): void {
    if (this.#isFruitAskedFor || this.#wearer.skin() !== 'fruit') return;
    this.#isFruitAskedFor = true;
    const load = async (): Promise<void> => {
      this.#fruit = await import('./fruit/fruits.js');
      this.#element.update();
    };
    void this.#element.fetch(load, { isNeededToDraw: true });
  }

  #fruitOf(value: number): Fruit | undefined {
    if (this.#wearer.skin() !== 'fruit') return undefined;
    return this.#fruit?.FRUITS[Math.round(Math.log2(value / this.#reading.smallest))];
  }

  /** What is said is what is shown, so a value whose picture is away goes by its number. */
  #nameOf(value: number): string {
    if (!this.faceOf(value)) return numberOf(value);
    const label = this.#own.get(value)?.label;
    return label ?? this.#element.text.with(this.#fruit!.strings)(this.#fruitOf(value)!.name);
  }

  #stopAt(value: number): Stop {
    return { value, name: this.#nameOf(value), face: this.faceOf(value) };
  }
}
