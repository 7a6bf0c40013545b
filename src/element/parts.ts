import type { CSSResult, ReactiveElement } from 'lit';
import type { GameTypes } from '../core/rules.js';
import type { PressGuard } from '../platform/input/press-guard.js';
import type { Statistics } from '../runtime/registry.js';
import { isUnderWay } from '../runtime/session.js';
import type { ElementContext, GameContext, GameView } from './context.js';
import type { FeatureSet } from './feature-set.js';
import type { FocusKeeper } from './input/focus-keeper.js';
import type { Keys } from './input/keys.js';
import type { RunControl } from './run-control.js';
import type { Screen } from './screen.js';
import type { Services } from './services.js';
import type { GameSpec } from './spec.js';
import { adoptStyles } from './styles/adopt-styles.js';
import type { Visibility } from './visibility.js';

/** The parts of a game element, of which a context shows a little. */
export interface Parts<T extends GameTypes> {
  readonly host: ReactiveElement & { label?: string };
  readonly spec: GameSpec<T>;
  readonly services: Services;
  readonly features: FeatureSet<T>;
  readonly run: RunControl<T>;
  readonly surface: HTMLElement;
  readonly states: CustomStateSet;
  readonly visibility: Visibility;
  readonly guard: PressGuard;
  readonly keys: Keys<T>;
  readonly focus: FocusKeeper;
}

export async function statisticsOf<T extends GameTypes>({
  run,
  services,
}: Parts<T>): Promise<Statistics> {
  const session = await run.loadedSession();
  const { readStatistics } = await services.fetcher.fetchOrReject(
    () => import('./statistics/read.js'),
  );
  return readStatistics(session, services.settings, run.home);
}

/** `place` is that of the feature which gets it, among those that the game declares. */
export function elementContext<T extends GameTypes>(
  parts: Parts<T>,
  place?: number,
): ElementContext<T> {
  const { host, spec, services, features, run, keys } = parts;
  const { fetch, fetchOrReject } = services.fetcher;
  return {
    rules: spec.rules,
    text: services.translator.text,
    read: services.settings.read,
    optionsWith: run.planner.optionsWith,
    emit(type, detail) {
      services.events.add(type, detail);
      services.events.send();
    },
    set: services.settings.set,
    fetch,
    fetchOrReject,
    wholeRules: async () => (spec.loadWholeRules ? fetchOrReject(spec.loadWholeRules) : spec.rules),
    update: () => host.requestUpdate(),
    replan: run.replan,
    add: (feature) => features.add(feature, place),
    whenLoaded: (stage) =>
      (stage === 'opened' ? run.openedSession() : run.loadedSession()).then(() => keys.context!),
    statistics: () => statisticsOf(parts),
  };
}

/** Makes the game's view too, since each needs the other. */
export function gameContext<T extends GameTypes>(
  parts: Parts<T>,
  screen: Screen<T>,
): GameContext<T> {
  const { host, spec, features, run, surface, states, visibility, guard, keys } = parts;
  const context: GameContext<T> = {
    ...elementContext(parts),
    surface,
    get view() {
      return view;
    },
    get game() {
      return screen.game;
    },
    get options() {
      return screen.game.options;
    },
    get ownGame() {
      return screen.session.run!.game;
    },
    get plan() {
      return screen.session.plan;
    },
    get home() {
      return screen.session.plan.isAside ? undefined : features.home;
    },
    get match() {
      return screen.session.plan.seat === undefined ? undefined : features.home?.standing.match;
    },
    get facts() {
      return screen.session.run!.facts;
    },
    get elapsedMs() {
      return screen.session.elapsedMs;
    },
    get rankBy() {
      return screen.session.rankBy;
    },
    get figure() {
      return screen.session.figure;
    },
    get best() {
      return screen.session.best;
    },
    get isRecord() {
      return screen.session.isRecord;
    },
    get isClosed() {
      return screen.session.run!.game.progress.ended;
    },
    get title() {
      return host.label || context.text('title');
    },
    get viewing() {
      return run.viewing;
    },
    get dialog() {
      return screen.dialog;
    },
    get signal() {
      return features.signal;
    },
    get isInPlay() {
      return screen.isInPlay(context);
    },
    get isUnderWay() {
      return isUnderWay(screen.session.run!);
    },
    get isLoading() {
      return screen.isLoading;
    },
    get isPaused() {
      return run.isPaused;
    },
    get isOffered() {
      return !!screen.session.autosave?.offer;
    },
    get isVisible() {
      return visibility.isVisible;
    },
    get isInFront() {
      return keys.isInFront;
    },
    play(move, by = 'player') {
      const isOpen =
        by !== 'player' || context.isInPlay || spec.rules.rescues?.(screen.game.state, move);
      return !!isOpen && run.play(move, by);
    },
    press: (control) =>
      !!spec.controls?.includes(control) &&
      (run.viewing?.press(control) ?? (context.isInPlay && !!view.press?.(control))),
    start: run.start,
    deal: (seed, facts) => screen.session.start(true, seed, facts),
    savedRun: () => screen.session.saved(),
    restore: (saved) => screen.session.replace(saved, 0),
    end: run.end,
    undo: run.undo,
    pause: () => screen.game.outcome ?? run.setPaused(true, 'player'),
    resume: () => run.setPaused(false),
    newGame: run.newGame,
    playOn: run.playOn,
    askForNewGame: screen.askForNewGame,
    advance(ms) {
      if (!features.allow({ kind: 'time' })) return;
      screen.session.advance(ms);
      for (const feature of features.all) feature.drifted?.();
    },
    allows: features.allow,
    save: (facts = {}) => screen.session.note(facts),
    answerOffer: screen.answerOffer,
    show: screen.show,
    announce: (message) => announce(host, message),
    focus: () => host.focus({ preventScroll: true }),
    addStyles: (styles: CSSResult) => adoptStyles(host.shadowRoot!, styles),
    setState: (name, isSet) => void states[isSet ? 'add' : 'delete'](name),
    guardPresses: (ms) => guard.raise(ms),
    isStrayPress: () => guard.stopsPress(),
  };
  const view: GameView<T> = spec.view(context);
  return context;
}

function announce({ shadowRoot }: HTMLElement, message: string): void {
  const status = shadowRoot!.querySelector('[role=status]');
  // A screen reader stays silent unless the text differs from the last.
  if (status) status.textContent = message === status.textContent ? `${message}\u00a0` : message;
}
