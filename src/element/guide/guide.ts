import type { CSSResult } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Strings } from '../../languages/table.js';
import type { SaveSummary } from '../../platform/storage/save-list.js';
import type { GameContext, ShownGame } from '../context.js';
import type { Text } from '../text.js';

export type Device = 'touch' | 'mouse' | 'keys';

export interface Step {
  /** An `svg` template, in a box of 120 by 72. */
  picture?: unknown;
  text: string;
}

/** How one option is put to a player. Whatever is left out follows from its declaration. */
export interface Offer<T extends GameTypes, Value = unknown> {
  values?: readonly Value[];
  /** An `svg` template, in a box of 40 by 40. */
  picture?(value: Value, context?: GameContext<T>): unknown;
  /** The picture says it all, so the name is for screen readers. */
  isNamedByPicture?: boolean;
  /** A value's name, where the texts have none for it. */
  name?(value: Value, text: Text, context?: GameContext<T>): string | undefined;
  /** It is listed under "More rules". */
  isRare?: boolean;
  isOffered?(options: T['options'], context: GameContext<T>): boolean;
  /** For a preset: the value that the options amount to. */
  valueIn?(options: T['options']): Value;
  /** For a preset: the options that go without saying where a value is named. */
  implies?(options: T['options']): readonly string[];
  /** For a preset: the player's other choices that picking a value takes back. */
  undoes?(value: Value, options: T['options']): readonly string[];
  /** A line under each value, and whether it is out of reach, from each value's save. */
  progress?(saves: (SaveSummary | undefined)[], context: GameContext<T>, text: Text): Progress[];
  /** Acts on a pick in place of storing it, and says whether it did. That closes the panel. */
  take?(value: Value, context: GameContext<T>): boolean;
}

export interface Progress {
  note?: string;
  isLocked?: boolean;
}

/** What a game tells its players in its panel: how to play, and what its options mean. */
export interface Guide<T extends GameTypes> {
  /** More English texts. */
  strings?: Strings;
  styles?: CSSResult;
  steps?(text: Text, options: T['options'], context: GameContext<T>): Step[];
  /** A line on the controls, after the game's own line for the device. */
  moreControls?(text: Text, options: T['options'], device: Device): string | undefined;
  /** By option, in the order in which to list them. */
  offers?: { [Name in keyof T['options']]?: Offer<T, T['options'][Name]> };
  /** For a shared result: its words, in place of the score. */
  resultOf?(game: ShownGame<T>, text: Text): string | undefined;
  /** For a shared result: a few lines of emoji squares, which give no move away. */
  squares?(state: T['state'], options: T['options']): string;
  /** Fetches what the settings' pictures need. */
  prepare?(): Promise<unknown>;
}

/** A guide, or the way to fetch one. */
export type GuideSource<T extends GameTypes> = Guide<T> | (() => Promise<{ guide: Guide<T> }>);
