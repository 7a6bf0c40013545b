import { css, html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import { mayStart } from '../../element/shell-controls.js';
import { isTouchDevice } from '../../platform/media.js';
import { strings } from './strings.js';

const styles = css`
  /* Nobody is to study the deal before the clock runs, by eye or by ear. */
  .play:has(.start, .barred) .stage {
    overflow: hidden;
    border-radius: var(--radius);
  }
  .play:has(.start, .barred) .stage > * {
    filter: blur(14px);
    scale: 1.12;
  }
  .veil:is(.start, .barred) {
    background: none;
    animation: none;
  }
  :is(.start, .barred) ~ .unseen:not([role]) {
    display: none;
  }
  .play:has(.start, .barred) .caption {
    visibility: hidden;
  }
  :is(.start, .barred) .words {
    font-size: 14px;
  }
  .start .choices button {
    font-size: 17px;
  }
  /* However much the host has put above it, Start stays in view. */
  .start .choices {
    position: sticky;
    bottom: 0;
  }
  /* A low box makes the board narrow, so the card takes the whole element. */
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .veil:is(.start, .barred) {
      position: fixed;
      inset: 0;
    }
    :is(.start, .barred) .dialog {
      width: 440px;
      max-width: 100%;
      max-height: 100%;
    }
  }
`;

/** Covers each run until it has been started. */
export function cover<T extends GameTypes>(isSet: () => boolean): Feature<T> {
  let loaded: GameContext<T> | undefined;
  let wasCovered = false;
  const isWaiting = ({ facts, isUnderWay, game, plan, home } = loaded!): boolean =>
    (isSet() || !!home?.leaderboard) &&
    !facts.beganAt &&
    !isUnderWay &&
    !game.outcome &&
    !plan.isPractice;
  function follow(context: GameContext<T>): void {
    if (!loaded) context.addStyles(styles);
    loaded = context;
  }
  return {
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
