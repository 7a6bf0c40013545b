import { html, type TemplateResult } from 'lit';
import type { Text } from '../../../element/text.js';
import type { TripleTilesMove, TripleTilesState } from '../state.js';
import type { TileArt } from './tile-art.js';
import { canPick, spotsOf, type Spot } from './places.js';
import type { TilesKey } from './strings.js';

type Words = Text<TilesKey>;

export function describeSpot(text: Words, art: TileArt, { kind, zone }: Spot): string {
  const name = art.nameOf(kind);
  return zone === 'shelf' ? text('onShelf', { name }) : name;
}

function describeTray(text: Words, art: TileArt, { tray, traySize }: TripleTilesState): string {
  return text('inTray', {
    count: tray.length,
    size: traySize,
    names: tray.map(({ kind }) => art.nameOf(kind)).join(', ') || '–',
  });
}

export function describeMove(
  text: Words,
  art: TileArt,
  before: TripleTilesState,
  move: TripleTilesMove,
  after: TripleTilesState,
): string {
  if (typeof move === 'string') return text(move === 'shuffle' ? 'shuffled' : 'pushedOut');
  const { kind } = [...before.tiles, ...before.shelf].find(({ id }) => id === move.pick)!;
  const what = text(after.tray.length < before.tray.length ? 'matched' : 'picked', {
    name: art.nameOf(kind),
  });
  return `${what} ${describeTray(text, art, after)}`;
}

export function formatTiles({ tiles, tray, shelf }: TripleTilesState): string {
  const kinds = (some: TripleTilesState['tray']): string => some.map(({ kind }) => kind).join(' ');
  const lines = tiles.map(
    ({ id, kind, x, y, layer, free }) =>
      `#${id} kind ${kind} at ${x}, ${y}, ${layer}${free ? ' free' : ''}`,
  );
  return [`tray ${kinds(tray)}`, `shelf ${kinds(shelf)}`, ...lines].join('\n');
}

/** The tray, and the tiles that can be picked. Its buttons let a screen reader play without the keyboard. */
export function renderList(
  text: Words,
  art: TileArt,
  state: TripleTilesState,
  pick: (id: number) => void,
): TemplateResult {
  const renderSpot = (spot: Spot): TemplateResult =>
    html`<button type="button" tabindex="-1" @click=${() => pick(spot.id)}>
      ${describeSpot(text, art, spot)}
    </button>`;
  return html`<p>${describeTray(text, art, state)}</p>
    <div role="group" aria-label=${text('freeTiles')}>
      ${spotsOf(state).filter(canPick).map(renderSpot)}
    </div>`;
}
