import { css, html, nothing, type TemplateResult } from 'lit';
import { formatNumber, type Translate } from '../strings.js';
import { icon } from './icons.js';

export interface Tool {
  /** Its part name, beside `button`. */
  part: string;
  label: string;
  icon: string;
  /** Uses left, if they are limited. */
  count?: number;
  disabled?: boolean;
  action(): void;
}

function renderTool(tool: Tool): TemplateResult {
  return html`<button
    type="button"
    class="tool"
    part="button ${tool.part}"
    title=${tool.label}
    aria-label=${tool.label}
    ?disabled=${tool.disabled}
    @click=${tool.action}
  >
    ${icon(tool.icon)}
    ${Number.isFinite(tool.count) ? html`<span class="count">${tool.count}</span>` : nothing}
  </button>`;
}

export function renderToolbar(
  text: Translate,
  scores: { score: number; best: number },
  tools: Tool[],
): TemplateResult {
  const chip = (name: 'score' | 'best'): TemplateResult =>
    html`<div class="chip" part=${name}>
      <span>${text(name)}</span> <b>${formatNumber(scores[name])}</b>
    </div>`;
  return html`<div class="toolbar" part="toolbar">
    <div class="title"><slot name="title">${text('title')}</slot></div>
    <div class="chips">
      ${chip('score')}${chip('best')}<span class="gain" aria-hidden="true"></span>
    </div>
    <div class="tools">${tools.map(renderTool)}<slot name="actions"></slot></div>
  </div>`;
}

/** Floats the points just gained up from the score. */
export function showGain(root: ParentNode, points: number): void {
  const gain = root.querySelector<HTMLElement>('.gain');
  if (!gain) return;
  gain.dataset.points = `+${formatNumber(points)}`;
  for (const earlier of gain.getAnimations()) earlier.cancel();
  gain.animate(
    { opacity: [1, 1, 0], translate: ['0 0', '0 -20px'] },
    { duration: 650, easing: 'ease-out' },
  );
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
  .gain {
    position: absolute;
    top: 14px;
    right: calc(100% + 6px);
    color: var(--accent);
    font-weight: 800;
    opacity: 0;
    pointer-events: none;
  }
  .gain::after {
    content: attr(data-points);
  }
  .tool {
    position: relative;
    flex: 1;
    min-width: 44px;
    padding: 0;
  }
  .count {
    position: absolute;
    top: 3px;
    left: calc(50% + 11px);
    font-size: 11px;
  }
  @container box (width < 460px) or (height < 534px) {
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
  @container box (height < 534px) and (aspect-ratio > 1.3) {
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
    .tool {
      min-width: 40px;
    }
  }
`;
