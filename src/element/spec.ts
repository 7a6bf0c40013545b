import type { CSSResultGroup } from 'lit';
import type { GameDefinition } from '../core/controller.js';
import type { GameTypes, Rules } from '../core/rules.js';
import type { SaveReader } from '../core/save-import.js';
import type { Strings } from '../languages/table.js';
import type { Control } from '../platform/input/source.js';
import type { Card } from '../runtime/registry.js';
import type { FeatureSpec, GameContext, GameView } from './context.js';
import type { Proportions } from './frame/box.js';
import type { GuideSource } from './guide/guide.js';

/** A game, as one value. */
export interface GameSpec<
  T extends GameTypes,
  Features extends readonly FeatureSpec<T>[] = readonly FeatureSpec<T>[],
> extends Proportions {
  /** The tag to define. Without one, the class is only returned. */
  tag?: string;
  rules: Rules<T>;
  /** For rules that need more than the plain controller. The kit works it out from the rules. */
  createController?: GameDefinition<T>['create'];
  /** Its own texts, in English. The three lines on how to play are each for one kind of device. */
  strings: Strings & { title: string; howToKeys: string; howToMouse?: string; howToTouch?: string };
  /** The keys and gamepad buttons that it has a use for. */
  controls?: readonly Control[];
  card?: Card;
  /** How to play, and how its options are put to a player. */
  guide?: GuideSource<T>;
  styles?: CSSResultGroup;
  view(context: GameContext<T>): GameView<T>;
  features?: Features;
  /** Fetches the rules with the reader of every deferred option. */
  loadWholeRules?(): Promise<Rules<T>>;
  /** Fetches its own check of an imported state. */
  loadSaveReader?(): Promise<{ reader: SaveReader<T> }>;
}
