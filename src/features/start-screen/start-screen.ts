import { html, nothing, svg } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import { mayStart } from '../../element/shell-controls.js';
import type { GameSpec, Poster } from '../../element/spec.js';
import { isTouchDevice } from '../../platform/media.js';
import { strings } from './strings.js';
import { startStyles } from './styles.js';

/** Covers each run until it has been started. */
export function cover<T extends GameTypes>(
  isSet: () => boolean,
  { card, loadPoster }: Pick<GameSpec<T>, 'card' | 'loadPoster'>,
): Feature<T> {
  let poster: Poster<T> = () => card?.picture;
  let isPosterAskedFor = false;
  let loaded: GameContext<T> | undefined;
  let wasCovered = false;
  const isWaiting = ({ facts, isUnderWay, game, plan, home } = loaded!): boolean =>
    (isSet() || !!home?.leaderboard) &&
    !facts.beganAt &&
    !isUnderWay &&
    !game.outcome &&
    !plan.isPractice;
  function follow(context: GameContext<T>): void {
    if (!loaded) context.addStyles(startStyles);
    loaded = context;
  }
  function pictureFor(context: GameContext<T>): unknown {
    // Start does not wait for it.
    if (loadPoster && !isPosterAskedFor)
      void context.fetch(loadPoster, { isOptional: true }).then((late) => {
        poster = late.poster;
        context.update();
      });
    isPosterAskedFor = true;
    const picture = poster(context);
    return html`<svg
      class="poster"
      part="poster"
      viewBox="0 0 160 100"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      ${picture ? svg`<g>${picture}</g>` : nothing}
    </svg>`;
  }
  return {
    dialog: (usual, context) =>
      /^(start|barred)$/.test(usual.kind) ? { ...usual, beside: pictureFor(context) } : usual,
    changed: (_, context) => follow(context),
    updated(context) {
      follow(context);
      const isCovered = context.dialog?.kind === 'start';
      // With a clock running, quick presses are play: only Start's own double is passed over.
      if (wasCovered && !isCovered) queueMicrotask(() => context.guardPresses(0));
      wasCovered = isCovered;
    },
    allows: ({ kind }) => (kind !== 'move' && kind !== 'time') || !loaded || !isWaiting(),
    cover(context) {
      const { text, title, allows } = context;
      // Whatever forbids the start has its own words for that.
      if (!isWaiting(context) || !allows({ kind: 'start' })) return undefined;
      const label = text.with(strings)('startRun');
      const action = (): void => void (mayStart(context, context.rules.id) && context.start());
      return {
        kind: 'start',
        title,
        text: text(isTouchDevice() ? 'howToTouch' : 'howToKeys'),
        body: html`<slot name="start"></slot>`,
        choices: [{ label, part: 'start', action }],
      };
    },
  };
}
