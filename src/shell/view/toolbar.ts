import { css, html, nothing, type TemplateResult } from 'lit';
import type { AnyGameElement } from '../game-element.js';
import { icon } from './icon.js';
import {
  MUTED_ICON,
  NEW_GAME_ICON,
  PAUSE_ICON,
  RESUME_ICON,
  SOUND_ICON,
  UNDO_ICON,
} from './icons.js';

export interface Tool {
  /** Its part name, beside `button`. */
  part: string;
  label: string;
  icon: string;
  /** Uses left, if they are limited. */
  count?: number;
  disabled?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
  action(): void;
}

export function renderTool(tool: Tool): TemplateResult {
  return html`<button
    type="button"
    class="tool"
    part="button ${tool.part}"
    title=${tool.label}
    aria-label=${tool.label}
    aria-pressed=${tool.pressed ?? nothing}
    ?disabled=${tool.disabled}
    @click=${tool.action}
  >
    ${icon(tool.icon)}
    ${Number.isFinite(tool.count) ? html`<span class="count">${tool.count}</span>` : nothing}
  </button>`;
}

export function renderChip(
  host: AnyGameElement,
  name: 'score' | 'best',
  points: number,
): TemplateResult {
  return html`<div class="chip" part=${name}>
    <span>${host.text(name)}</span> <b>${host.language.number(points)}</b>
  </div>`;
}

/** The player's New game: it asks first where a game in progress would be lost. */
function askForNewGame(host: AnyGameElement): void {
  const { status, progress } = host.shownGame!;
  const isInProgress = status === 'playing' && (progress.played > 0 || progress.origin);
  if (isInProgress && host.dueDialog !== 'confirm') host.prompt('confirm');
  else host.newGame();
}

function sharedTools(host: AnyGameElement): (Tool | false)[] {
  const { paused, muted, text } = host;
  const { options, status, canUndo, undosLeft } = host.shownGame!;
  return [
    options.undos !== 0 && {
      part: 'undo',
      label: text(undosLeft < Infinity ? 'undoLeft' : 'undo', { count: undosLeft }),
      icon: UNDO_ICON,
      count: undosLeft,
      disabled: paused || !canUndo,
      action: () => host.undo(),
    },
    {
      part: 'pause',
      label: text(paused ? 'resume' : 'pause'),
      icon: paused ? RESUME_ICON : PAUSE_ICON,
      disabled: status === 'over',
      action: () => (host.paused = !paused),
    },
    host.soundKinds !== '' && {
      part: 'mute',
      label: text('mute'),
      icon: muted ? MUTED_ICON : SOUND_ICON,
      pressed: muted,
      action() {
        host.muted = !muted;
        void host.loadFeedback().then((feedback) => feedback?.shareMuteChoice());
      },
    },
    {
      part: 'new-game',
      label: text('newGame'),
      icon: NEW_GAME_ICON,
      action: () => askForNewGame(host),
    },
  ];
}

export function renderToolbar(host: AnyGameElement, ownTools: Tool[] = []): TemplateResult {
  const tools = [...ownTools, ...sharedTools(host)].map((tool) =>
    tool ? renderTool(tool) : nothing,
  );
  return html`<div class="toolbar" part="toolbar">
    <div class="title"><slot name="title">${host.label || host.text('title')}</slot></div>
    <div class="chips">
      ${renderChip(host, 'score', host.shownGame!.score)}
      ${renderChip(host, 'best', host.shownSession!.best)}
    </div>
    <div class="tools">${tools}<slot name="actions"></slot></div>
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
    padding-left: 2px;
    font-size: clamp(17px, 7cqw, 24px);
    font-weight: 800;
    letter-spacing: -0.02em;
    text-overflow: ellipsis;
    white-space: nowrap;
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
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .toolbar {
      flex: 0 0 140px;
      grid-template: auto auto 1fr / minmax(0, 1fr);
      margin: 0 12px 0 0;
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
    .tool {
      flex: 0 0 42px;
      min-width: 0;
    }
  }
`;
