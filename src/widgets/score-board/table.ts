import { html, nothing, type TemplateResult } from 'lit';
import type { RankBy } from '../../core/rules.js';
import { figureName, figureText } from '../../element/figure-text.js';
import { icon } from '../../element/frame/icon.js';
import { HINT_ICON } from '../../element/frame/icons.js';
import { cleanName } from '../../element/naming/names.js';
import type { Text } from '../../element/text.js';
import type { Row, ScoreEntry } from './source.js';
import type { BoardKey } from './strings.js';

const WATCH_ICON = 'M9 7v10l8-5z';

/** The year is left out while it is this one. */
function formatDate(tag: string, time: ScoreEntry['time']): string {
  // A date with no time is that day wherever the reader is, not its midnight in UTC.
  const isDay = /^\d{4}-\d\d-\d\d$/.test(String(time).trim());
  const date = new Date(isDay ? `${String(time).trim()}T12:00` : (time ?? NaN));
  if (Number.isNaN(date.getTime())) return '';
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(tag, {
    year,
    month: 'short',
    day: 'numeric',
    numberingSystem: 'latn',
  });
}

export function renderTable(
  text: Text<BoardKey>,
  rankBy: RankBy,
  entries: Row[],
  ownRun: string | undefined,
  watch: (entry: Row) => void,
): TemplateResult {
  const renderRow = (entry: Row, index: number): TemplateResult => {
    const name = cleanName(entry.name) || text(entry.isOwn ? 'ownEntry' : 'anonymous');
    const mark = html`<span
      class="mark"
      role="img"
      aria-label=${text('assisted')}
      title=${text('assisted')}
      >${icon(HINT_ICON)}</span
    >`;
    const button = html`<button
      type="button"
      part="button watch"
      aria-label=${text('watch', { name: cleanName(entry.name) || text('anonymous') })}
      @click=${() => watch(entry)}
    >
      ${icon(WATCH_ICON)}
    </button>`;
    const isOwn = entry.isOwn || (!!ownRun && entry.runId === ownRun);
    const isApart = entry.rank > (entries[index - 1]?.rank ?? 0) + 1;
    return html`<tr
      part=${isOwn ? 'entry own' : 'entry'}
      class="${isOwn ? 'own' : ''} ${isApart ? 'apart' : ''}"
      aria-current=${isOwn || nothing}
      data-rank=${entry.rank}
    >
      <td class="rank"><span>${text.number(entry.rank)}</span></td>
      <td class="name"><bdi>${name}</bdi></td>
      <td class="score">
        ${entry.assisted ? mark : nothing}${figureText(text, rankBy, Number(entry.score))}
      </td>
      <td class="date">${formatDate(text.tag, entry.time)}</td>
      <td class="watch">${entry.load ? button : nothing}</td>
    </tr>`;
  };
  const columns: BoardKey[] = ['rank', 'name', 'score', 'date', 'replay'];
  return html`<table aria-labelledby="heading">
    <thead class="unseen">
      <tr>
        ${columns.map((key) => html`<th scope="col">${key === 'score' ? figureName(text, rankBy) : text(key)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${entries.map(renderRow)}
    </tbody>
  </table>`;
}
