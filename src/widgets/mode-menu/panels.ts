import { html, nothing, type TemplateResult } from 'lit';
import type { CardStrings } from '../../shell/card.js';
import type { Translate } from '../../shell/strings.js';
import { icon } from '../../shell/view/icon.js';
import { BACK_ICON, PLAY_ICON, SOUND_ICONS } from './icons.js';
import type { Mode } from './mode.js';
import type { MenuKey } from './strings.js';

export type Panel = 'home' | 'modes' | 'about';

export type SoundKind = keyof typeof SOUND_ICONS;

/** What the panels show, and what their buttons can do. */
export interface MenuView {
  text: Translate<MenuKey>;
  modes: Mode[];
  /** The kinds of sound that the host allows, and whether each is on. */
  switches: [SoundKind, boolean][];
  stringsOf(mode: Mode): CardStrings;
  go(panel: Panel): void;
  choose(mode: Mode, resume: boolean): void;
  toggle(kind: SoundKind): void;
}

function picture({ listing }: Mode): TemplateResult {
  return html`<svg
    class="picture"
    viewBox="0 0 160 100"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    ${listing.card.picture}
  </svg>`;
}

/** One of each game, however many modes share it. */
function distinct(modes: Mode[]): Mode[] {
  return modes.filter((mode) => modes.find(({ listing }) => listing === mode.listing) === mode);
}

function header(view: MenuView, title: MenuKey): TemplateResult {
  return html`<div class="header">
    <button
      type="button"
      part="button back"
      aria-label=${view.text('back')}
      @click=${() => view.go('home')}
    >
      ${icon(BACK_ICON)}
    </button>
    <div id="heading">${view.text(title)}</div>
  </div>`;
}

function home(view: MenuView): TemplateResult {
  const { text } = view;
  const renderSwitch = ([kind, isOn]: [SoundKind, boolean]): TemplateResult =>
    html`<button
      type="button"
      part="button ${kind}"
      role="switch"
      aria-checked=${isOn}
      @click=${() => view.toggle(kind)}
    >
      ${icon(SOUND_ICONS[kind] + (isOn ? '' : 'M3 3l18 18'))}${text(kind)}
    </button>`;
  return html`<div class="fan">${distinct(view.modes).map(picture)}</div>
    <div id="heading" class="name"><slot name="title">${text('arcade')}</slot></div>
    <div class="tagline">${text('arcadeTagline')}</div>
    <div class="doors">
      <button type="button" class="main" part="button play" @click=${() => view.go('modes')}>
        ${icon(PLAY_ICON)}${text('start')}
      </button>
      <button type="button" part="button about" @click=${() => view.go('about')}>
        ${text('about')}
      </button>
    </div>
    <div class="switches" role="group" aria-label=${text('sound')}>
      ${view.switches.map(renderSwitch)}
    </div>`;
}

function card(view: MenuView, mode: Mode, index: number): TemplateResult {
  const { text } = view;
  const { title, tagline } = view.stringsOf(mode);
  const { best, canContinue, loading } = mode;
  const note = loading ? text(loading === 'busy' ? 'loading' : 'loadFailed') : tagline;
  const button = (part: string, label: MenuKey, resume: boolean, isMain: boolean): TemplateResult =>
    html`<button
      type="button"
      class=${isMain ? 'main' : ''}
      part="button ${part}"
      @click=${() => view.choose(mode, resume)}
    >
      ${text(label)}
    </button>`;
  const first = canContinue ? button('continue', 'continue', true, true) : nothing;
  return html`<div
    class="mode ${loading ?? ''}"
    part="card"
    role="group"
    aria-labelledby="mode-${index}"
  >
    ${picture(mode)}
    <div class="words">
      <b id="mode-${index}">${mode.label ?? title}</b>
      ${best > 0 ? html`<span class="best">${text('bestOf', { score: best })}</span>` : nothing}
      <div class="note" aria-live="polite">${note}</div>
    </div>
    <div class="actions">
      ${loading === 'failed' ? button('retry', 'retry', mode.wasResuming, true) : [first, button('new-game', 'newGame', false, !canContinue)]}
    </div>
  </div>`;
}

function modes(view: MenuView): TemplateResult {
  return html`${header(view, 'choose')}
    <div class="list">${view.modes.map((mode, index) => card(view, mode, index))}</div>`;
}

function about(view: MenuView): TemplateResult {
  const section = (mode: Mode): TemplateResult => {
    const { title, about: howToPlay } = view.stringsOf(mode);
    return html`<p>${picture(mode)}<b>${title}</b> ${howToPlay}</p>`;
  };
  return html`${header(view, 'about')}
    <div class="prose" tabindex="0" role="group" aria-labelledby="heading">
      ${distinct(view.modes).map(section)}<slot name="about"></slot>
    </div>`;
}

export function renderPanel(panel: Panel, view: MenuView): TemplateResult {
  return html`<div class="panel ${panel}" part="panel" role="group" aria-labelledby="heading">
    ${{ home, modes, about }[panel](view)}
  </div>`;
}
