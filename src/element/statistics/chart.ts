import { html, type TemplateResult } from 'lit';
import { bestOf } from '../../core/ranking.js';
import type { RankBy } from '../../core/rules.js';
import type { RunResult } from '../../core/stats.js';
import { figureText } from '../figure-text.js';
import type { Text } from '../text.js';

const BARS = 12;

/** Where there is no score yet, faint bars show what will come. */
const PROMISED = [30, 45, 38, 60, 52, 70, 64, 84, 76, 100];

export function renderEmptyChart(words: string): TemplateResult {
  return html`<div class="empty">
    <div class="bars" aria-hidden="true">
      ${PROMISED.map((height) => html`<i .style=${`height:${height}%`}></i>`)}
    </div>
    ${words}
  </div>`;
}

/** The latest scores as bars. The best bears its number. */
export function renderChart(text: Text, results: RunResult[], rankBy: RankBy): TemplateResult {
  const scores = results.slice(-BARS).map(({ score }) => score);
  const highest = Math.max(...scores);
  const write = (score: number): string => figureText(text, rankBy, score);
  const renderBar = (score: number | undefined, index: number): TemplateResult => {
    if (score === undefined) return html`<i class="none"></i>`;
    const isBest = index === scores.lastIndexOf(bestOf(rankBy, scores));
    return html`<i
      class=${isBest ? 'highest' : ''}
      title=${write(score)}
      .style=${`height:${(100 * Math.max(score, 0)) / Math.max(highest, 1)}%`}
      >${isBest ? html`<b>${write(score)}</b>` : ''}</i
    >`;
  };
  const label = `${text('latestScores')}: ${scores.map(write).join('; ')}`;
  return html`<div part="chart" role="img" aria-label=${label}>
    <div class="legend">${text('latestScores')}</div>
    <div class="bars">
      ${Array.from({ length: BARS }, (_, index) => renderBar(scores[index], index))}
    </div>
  </div>`;
}
