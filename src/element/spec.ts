import type { CSSResultGroup } from 'lit';
import type { GameDefinition } from '../core/controller.js';
import type { GameTypes, Rules } from '../core/rules.js';
import type { SaveReader } from '../core/save-import.js';
import type { Strings } from '../languages/table.js';
import type { Control, Typing } from '../platform/input/source.js';
import type { Card } from '../runtime/registry.js';
import type { FeatureSpec, GameContext, GameView } from './context.js';
import type { Proportions } from './frame/box.js';
import type { GuideSource } from './guide/guide.js';

/** An `svg` template, in a box of 160 by 100, of which a narrow screen shows the square in the middle. */
export type Poster<T extends GameTypes> = (context: GameContext<T>) => unknown;

/** A game, as one value. */
export interface GameSpec<
  T extends GameTypes,
  Features extends readonly FeatureSpec<T>[] = readonly FeatureSpec<T>[],
> extends Proportions {
  /** The tag to define. Without one, the class is only returned. */
  tag?: string;
  rules: Rules<T>;
  /** For real-time rules, whose controller is otherwise fetched once the game is on a page. */
  createController?: GameDefinition<T>['create'];
  /** Its own texts, in English. The three lines on how to play are each for one kind of device. */
  strings: Strings & { title: string; howToKeys: string; howToMouse?: string; howToTouch?: string };
  /** The keys and gamepad buttons that it has a use for, and what can be typed into it. */
  controls?: readonly (Control | Typing)[];
  /** Its own texts in other languages, by tag: a table, or the way to fetch one. */
  languages?: Readonly<Record<string, Strings | (() => Promise<{ default: Strings }>)>>;
  card?: Card;
  /** The board's width over its height in a box that is wider than it is high, if that differs. */
  wideShape?: number;
  /** How to play, and how its options are put to a player. */
  guide?: GuideSource<T>;
  styles?: CSSResultGroup;
  view(context: GameContext<T>): GameView<T>;
  features?: Features;
  /** Fetches the rules with the reader of every deferred option. */
  loadWholeRules?(): Promise<Rules<T>>;
  /** Fetches the start screen's picture, which is otherwise the card's. */
  loadPoster?(): Promise<{ poster: Poster<T> }>;
  /** Fetches its own check of an imported state. */
  loadSaveReader?(): Promise<{ reader: SaveReader<T> }>;
}
