import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shell/strings.js';
import type { TripleTilesMove, TripleTilesState } from '../state.js';
import type { Look } from './look.js';
import { canPick, spotsOf, type Spot } from './places.js';
import type { TilesKey } from './strings.js';

type Text = Translate<TilesKey>;

export function describeSpot(text: Text, look: Look, { kind, zone }: Spot): string {
  const name = look.nameOf(kind);
  return zone === 'shelf' ? text('onShelf', { name }) : name;
}

function describeTray(text: Text, look: Look, { tray, traySize }: TripleTilesState): string {
  return text('inTray', {
    count: tray.length,
    size: traySize,
    names: tray.map(({ kind }) => look.nameOf(kind)).join(', ') || '–',
  });
}

export function describeMove(
  text: Text,
  look: Look,
  before: TripleTilesState,
  move: TripleTilesMove,
  state: TripleTilesState,
): string {
  if (typeof move === 'string') return text(move === 'shuffle' ? 'shuffled' : 'pushedOut');
  const { kind } = [...before.tiles, ...before.shelf].find(({ id }) => id === move.pick)!;
  const what = text(state.tray.length < before.tray.length ? 'matched' : 'picked', {
    name: look.nameOf(kind),
  });
  return `${what} ${describeTray(text, look, state)}`;
}

/** The tray, and the tiles that can be picked. Its buttons let a screen reader play without the keyboard. */
export function renderList(
  text: Text,
  look: Look,
  state: TripleTilesState,
  pick: (id: number) => void,
): TemplateResult {
  const renderSpot = (spot: Spot): TemplateResult =>
    html`<button type="button" tabindex="-1" @click=${() => pick(spot.id)}>
      ${describeSpot(text, look, spot)}
    </button>`;
  return html`<p>${describeTray(text, look, state)}</p>
    <div role="group" aria-label=${text('freeTiles')}>
      ${spotsOf(state).filter(canPick).map(renderSpot)}
    </div>`;
}

export function formatTiles({ tiles, tray, shelf }: TripleTilesState): string {
  const kinds = (some: TripleTilesState['tray']): string => some.map(({ kind }) => kind).join(' ');
  const lines = tiles.map(
    ({ id, kind, x, y, layer, free }) =>
      `#${id} kind ${kind} at ${x}, ${y}, ${layer}${free ? ' free' : ''}`,
  );
  return [`tray ${kinds(tray)}`, `shelf ${kinds(shelf)}`, ...lines].join('\n');
}
