import { css, html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import { clockText } from '../clock-text.js';
import type { Feature, GameContext } from '../context.js';
import { figureName, figureText } from '../figure-text.js';
import { NEW_GAME_ICON, PAUSE_ICON, RESUME_ICON, UNDO_ICON } from './icons.js';
import { renderChip, renderTool, type Tool } from './tool.js';

/** A host's label of more letters than this needs more room than a game's own name has. */
const SHORT_LABEL = 10;

/** The buttons that every game has, in the order in which features find them. */
function usualTools<T extends GameTypes>(context: GameContext<T>): Tool[] {
  const { isPaused, text, game } = context;
  const { options, outcome, canUndo, undosLeft } = game;
  const undo: Tool = {
    part: 'undo',
    label: text(undosLeft < Infinity ? 'undoLeft' : 'undo', { count: undosLeft }),
    icon: UNDO_ICON,
    count: undosLeft,
    disabled: isPaused || !canUndo,
    action: context.undo,
  };
  const pause: Tool = {
    part: 'pause',
    label: text(isPaused ? 'resume' : 'pause'),
    icon: isPaused ? RESUME_ICON : PAUSE_ICON,
    disabled: outcome !== null,
    action: isPaused ? context.resume : context.pause,
  };
  const newGame: Tool = {
    part: 'new-game',
    label: text('newGame'),
    icon: NEW_GAME_ICON,
    action: context.askForNewGame,
  };
  return options.undos === 0 ? [pause, newGame] : [undo, pause, newGame];
}

/** What the run has come to so far. A time limit has a clock of its own. */
function renderFigure<T extends GameTypes>(context: GameContext<T>): unknown {
  const { text, game, rankBy, facts } = context;
  if (rankBy === 'time' && game.options.timeLimit) return undefined;
  const figure =
    rankBy === 'time'
      ? clockText(facts.durationMs ?? context.elapsedMs)
      : text.number(rankBy === 'moves' ? game.moveCount : game.score);
  return renderChip('score', figureName(text, rankBy), figure);
}

export function renderToolbar<T extends GameTypes>(
  context: GameContext<T>,
  features: readonly Feature<T>[],
): TemplateResult {
  const { text, title, rankBy, best } = context;
  const tools = features.reduce(
    (some, feature) => feature.tools?.(some, context) ?? some,
    usualTools(context),
  );
  const isLong = title !== text('title') && title.length > SHORT_LABEL;
  return html`<div class="toolbar ${isLong ? 'long' : ''}" part="toolbar">
    <div class="title" .style=${`--letters:${title.length}`}>
      <slot name="title">${title}</slot>${features.map((feature) => feature.subtitle?.(context))}
    </div>
    <div class="chips">
      ${features.map((feature) => feature.chip?.(context))}${renderFigure(context)}${renderChip('best', text('best'), figureText(text, rankBy, best))}
    </div>
    <div class="tools">${tools.map(renderTool)}<slot name="actions"></slot></div>
  </div>`;
}

export const toolbarStyles = css`
  .toolbar {
    display: grid;
    grid-template: 44px / minmax(0, 1fr) auto auto;
    gap: 6px;
    margin-bottom: 10px;
  }
  .title {
    align-self: center;
    overflow: hidden;
    width: fit-content;
    max-width: 100%;
    /* Arabic and Hindi reach below the line. */
    min-height: 34px;
    max-height: 44px;
    align-content: center;
    padding: 0 2px;
    font-size: clamp(16px, 6cqw, 20px);
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 22px;
    text-overflow: ellipsis;
  }
  .long .title {
    font-size: clamp(13px, 100cqw / var(--letters), 18px);
    line-height: 1.12;
    max-height: 48px;
  }
  .long .title slot {
    display: -webkit-box;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  .chips,
  .tools {
    position: relative;
    display: flex;
    gap: 6px;
  }
  .chip {
    display: grid;
    place-content: center;
    min-width: min(68px, 22cqw);
    padding: 0 8px;
    border-radius: var(--small-radius);
    background: var(--wash);
    text-align: center;
    white-space: nowrap;
  }
  .chip span {
    color: var(--quiet);
    font-size: 10px;
    font-weight: 600;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .chip b {
    font-size: 17px;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .tool {
    position: relative;
    flex: 1 1 44px;
    min-width: 44px;
    padding: 0;
  }
  .count {
    position: absolute;
    top: 3px;
    left: calc(50% + 11px);
    font-size: 11px;
  }
  @container box (width < 520px) {
    .toolbar {
      grid-template: 44px 44px / minmax(0, 1fr) auto;
    }
    .tools {
      grid-column: 1 / -1;
    }
    .tool {
      min-width: 0;
    }
  }
  /* A row that is only just wide enough closes up, to leave the title its room. */
  @container box (520px <= width < 620px) and ((height >= 440px) or (aspect-ratio <= 1.3)) {
    .toolbar:not(.long):has(.tool:nth-child(6), .chip:nth-child(3)) .tool {
      min-width: 36px;
    }
    .toolbar:not(.long):has(.tool:nth-child(6), .chip:nth-child(3)) .chip {
      min-width: 52px;
    }
    .toolbar:not(.long):has(.tool:nth-child(6), .chip:nth-child(3)) .title {
      font-size: 17px;
    }
  }
  @container box (520px <= width < 700px) and (height >= 440px) {
    .card:has(.long) {
      --above: 104px;
    }
    .long {
      grid-template: 44px 44px / minmax(0, 1fr) auto;
    }
    .long .tools {
      grid-column: 1 / -1;
    }
  }
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .toolbar {
      flex: none;
      width: calc(var(--beside) - 12px);
      grid-template: auto auto 1fr / minmax(0, 1fr);
      margin: 0;
      margin-inline-end: 12px;
    }
    .chips,
    .tools {
      flex-wrap: wrap;
      align-content: start;
    }
    .chip {
      flex: 1;
      height: 44px;
    }
    .title {
      font-size: 18px;
    }
    .long .title {
      font-size: 13px;
    }
    .tool {
      flex: 0 0 42px;
      min-width: 0;
    }
  }
`;
