import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import { icon } from '../../element/frame/icon.js';
import type { Device, Step } from '../../element/guide/guide.js';
import type { OpenGuide } from '../../element/guide/offers.js';
import type { Text } from '../../element/text.js';
import type { Card } from '../../runtime/registry.js';

const CONTROLS = {
  touch: [
    'howToTouch',
    'M9 14V5.500a1.5 1.5 0 0 1 3 0V11l5 1q2 .5 1.7 2.500L18 20H10l-4.5-5q-.5-2 1.5-2z',
  ],
  mouse: ['howToMouse', 'M6.5 9a5.5 5.5 0 0 1 11 0v6a5.5 5.5 0 0 1-11 0zM12 7v3'],
  keys: ['howToKeys', 'M9 5h6v7H9zM3 12h18v7H3zM9 12v7m6-7v7'],
  gamepad: [
    'howToGamepad',
    'M7 7h10q4 0 4.5 9-.5 3-3.5 1l-2-2H8l-2 2q-3 2-3.5-1Q3 7 7 7zM6.5 11h3M8 9.500v3M16 11h.1',
  ],
};

function hasGamepad(): boolean {
  try {
    return navigator.getGamepads().some(Boolean);
  } catch {
    // A frame may be denied gamepads.
    return false;
  }
}

/** A game with no steps of its own is explained as on its card in a menu. */
function stepsOfCard(text: Text, { about, picture }: Card = {}): Step[] {
  if (!about) return [];
  const fitted = picture && svg`<g transform="translate(0 -1.5) scale(.75)">${picture}</g>`;
  return [{ picture: fitted, text: text.with({ about })('about') }];
}

export function renderHelp<T extends GameTypes>(
  { guide, text }: OpenGuide<T>,
  card: Card | undefined,
  context: GameContext<T>,
  device: Device,
): TemplateResult {
  const { options } = context;
  const steps = guide.steps?.(text, options, context) ?? stepsOfCard(text, card);
  const renderControls = ([key, path]: string[], more?: string): TemplateResult =>
    html`<p class="controls">
      ${icon(path)}<span>${text(key)}${more ? html`<br />${more}` : nothing}</span>
    </p>`;
  const renderStep = ({ picture, text: words }: Step): TemplateResult =>
    html`<li>
      ${picture ? html`<svg class="art" viewBox="0 0 120 72" aria-hidden="true">${picture}</svg>` : nothing}
      <span>${words}</span>
    </li>`;
  return html`<div class="page" tabindex="0" role="group" aria-labelledby="title">
    <ol>
      ${steps.map(renderStep)}
    </ol>
    ${renderControls(CONTROLS[device], guide.moreControls?.(text, options, device))}
    ${hasGamepad() ? renderControls(CONTROLS.gamepad) : nothing}
  </div>`;
}
