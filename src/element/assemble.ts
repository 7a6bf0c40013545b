import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../core/rules.js';
import type { Strings } from '../languages/table.js';
import { PressGuard } from '../platform/input/press-guard.js';
import { gameEntries, standingListeners } from '../runtime/registry.js';
import { isUnderWay } from '../runtime/session.js';
import { whileConnected } from './connection.js';
import { statisticsOf, type Parts } from './parts.js';
import { FeatureSet } from './feature-set.js';
import { FocusKeeper } from './input/focus-keeper.js';
import { Keys } from './input/keys.js';
import { RunControl } from './run-control.js';
import { createServices } from './services.js';
import type { GameSpec } from './spec.js';
import { strings } from './strings.js';
import { Visibility } from './visibility.js';

/** Tells the page's widgets of each new standing, once it has been drawn. */
function followStanding<T extends GameTypes>(host: ReactiveElement, run: RunControl<T>): void {
  let told: string | undefined;
  host.addController({
    hostUpdated() {
      const standing = JSON.stringify(run.home?.standing);
      if (standing === told) return;
      told = standing;
      for (const listener of standingListeners) queueMicrotask(() => listener(host));
    },
  });
}

/** Makes the parts of one game element. */
export function assemble<T extends GameTypes>(
  host: ReactiveElement & { strings: Strings },
  spec: GameSpec<T>,
): Parts<T> {
  const { id } = spec.rules;
  const { title, howToKeys, howToMouse = howToKeys, howToTouch = howToMouse } = spec.strings;
  const english = { ...strings, ...spec.strings, howToMouse, howToTouch };
  const services = createServices(host, { game: id, scope: id, english });
  const features = new FeatureSet<T>(host);
  const run = new RunControl(host, spec, services, features);
  const surface = Object.assign(document.createElement('div'), {
    className: 'board',
    part: 'board',
    role: 'application',
    tabIndex: 0,
  });
  const visibility = new Visibility(host);
  const guard = new PressGuard(host, (path) =>
    path.some((node) => (node as Element).matches?.('.veil')),
  );
  const keys = new Keys<T>(host, spec.controls ?? [], guard);
  whileConnected(host, (signal) => keys.connect(signal));
  followStanding(host, run);
  gameEntries.set(host, {
    id,
    title,
    card: spec.card,
    optionNames: Object.keys(spec.rules.options),
    isWonOrLost: spec.card?.isWonOrLost ?? 'isPlayersMove' in spec.rules,
    summarise: async () =>
      (await import('./guide/summary.js')).summarise(
        spec,
        services.translator.text,
        run.session!.options,
      ),
    home: () => run.home,
    player: () => features.home?.standing.player,
    plan: () => run.session?.plan,
    rankBy: () => run.session?.rankBy ?? spec.rules.rankBy ?? 'score',
    statistics: () => statisticsOf(parts),
    isUnderWay: () => !!run.session?.run && isUnderWay(run.session.run),
    newGameUnlessUnderWay: run.playOn,
    guardPresses: () => guard.raiseAfterOtherPress(),
  });
  host.addEventListener('game-over', ({ detail }) => {
    if (!customElements.get('score-board')) gameEntries.get(host)!.earlyResult = detail;
  });
  const { states } = host.attachInternals();
  const focus = new FocusKeeper(host, surface);
  const parts: Parts<T> = {
    host,
    spec,
    services,
    features,
    run,
    surface,
    states,
    visibility,
    guard,
    keys,
    focus,
  };
  return parts;
}
