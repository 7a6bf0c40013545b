import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shell/strings.js';
import type { TripleTilesState } from '../state.js';
import type { Look } from './look.js';
import { canPick, spotsOf, type Spot } from './places.js';
import type { TilesKey } from './strings.js';

type Text = Translate<TilesKey>;

export function describeSpot(text: Text, look: Look, { kind, zone }: Spot): string {
  const name = look.nameOf(kind);
  return zone === 'shelf' ? text('onShelf', { name }) : name;
}

export function describeTray(text: Text, look: Look, { tray, traySize }: TripleTilesState): string {
  return text('inTray', {
    count: tray.length,
    size: traySize,
    names: tray.map(({ kind }) => look.nameOf(kind)).join(', ') || '–',
  });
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
