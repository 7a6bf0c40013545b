import { html, nothing, svg, type TemplateResult } from 'lit';
import { dailyName, streakText } from '../../element/day-text.js';
import { figureWords } from '../../element/figure-text.js';
import { icon } from '../../element/frame/icon.js';
import { FLAME_ICON } from '../../element/streak-icon.js';
import type { Text } from '../../element/text.js';
import { obstacleText } from '../../features/home/obstacle-text.js';
import { strings as homeStrings } from '../../features/home/strings.js';
import { offerOf, type Offer } from '../../runtime/offer.js';
import { BACK_ICON, DONE_ICON, PLAY_ICON, SOUND_ICONS } from './icons.js';
import type { Mode } from './mode.js';
import type { SoundKind } from './sound-switches.js';
import type { MenuKey } from './strings.js';

export type Panel = 'home' | 'modes' | 'about';

/** What the panels show, and what their buttons can do. */
export interface MenuView {
  text: Text;
  modes: Mode[];
  /** Its games are dailies, which is known before they have loaded. */
  isHub: boolean;
  /** The mode whose card asks whether to give up its game. */
  asking: Mode | undefined;
  /** The kinds of sound that the host allows, and whether each is on. */
  switches: [SoundKind, boolean][];
  go(panel: Panel): void;
  ask(mode: Mode | undefined): void;
  choose(mode: Mode, resume: boolean): void;
  finishEarlier(mode: Mode): void;
  startOver(mode: Mode): void;
  toggle(kind: SoundKind): void;
}

/** A card's texts have keys with their game's id, such as `2048.tagline`. */
function cardText(
  text: Text,
  { listing }: Mode,
  name: 'title' | 'tagline' | 'dailyTagline' | 'about',
): string {
  const key = `${listing.id}.${name}`;
  return text.with({ [key]: listing[name] ?? '' })(key);
}

export function titleOf(text: Text, mode: Mode): string {
  return mode.label ?? cardText(text, mode, 'title');
}

function picture({ listing }: Mode): TemplateResult {
  const initial = svg`<path d="M0 0h160v100H0z" fill="#1d5a70" />
    <text x="80" y="68" font-size="52" fill="#fff">${[...listing.title][0]}</text>`;
  return html`<svg
    class="picture"
    viewBox="0 0 160 100"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    ${listing.picture ?? initial}
  </svg>`;
}

/** A variant has a small picture of its own in the corner, and modes that would still look alike differ in tint. */
function cardPicture({ modes }: MenuView, mode: Mode): TemplateResult {
  const lookOf = ({ listing, summary }: Mode): string =>
    `${listing.id} ${summary?.picture ? summary.words() : ''}`;
  const turn = modes.filter((other) => lookOf(other) === lookOf(mode)).indexOf(mode);
  const inset = mode.summary?.picture;
  return html`<div class="cover" .style=${`--turn:${turn}`}>
    ${picture(mode)}
    ${inset ? html`<svg class="inset" viewBox="0 0 40 40" aria-hidden="true">${inset}</svg>` : nothing}
  </div>`;
}

/** One of each game, however many modes share it. */
function distinct(modes: Mode[]): Mode[] {
  return modes.filter(
    (mode) => modes.find(({ listing }) => listing.id === mode.listing.id) === mode,
  );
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

function offerOn({ standing, isFinished, canContinue }: Mode): Offer | undefined {
  return (
    standing && offerOf(standing, isFinished ? 'over' : canContinue ? 'under-way' : 'untouched')
  );
}

function actions(view: MenuView, mode: Mode): TemplateResult[] {
  const button = (
    part: string,
    label: string,
    action: () => void,
    isMain = false,
  ): TemplateResult =>
    html`<button type="button" class=${isMain ? 'main' : ''} part="button ${part}" @click=${action}>
      ${label}
    </button>`;
  const { text } = view;
  const { standing, today } = mode;
  if (mode.loading === 'failed')
    return [button('retry', text('retry'), () => view.choose(mode, mode.wasResuming), true)];
  const { obstacle, steps = ['new-run'] } = offerOn(mode) ?? {};
  const day =
    steps.includes('unfinished') &&
    dailyName(text, standing!.daily!.unfinished!, { ...today!, ...standing! });
  const finish = day && text.with(homeStrings)('finishDay', { day });
  const earlier = finish ? [button('earlier', finish, () => view.finishEarlier(mode))] : [];
  const goOn = (): void => view.choose(mode, true);
  if (!mode.canContinue) {
    // The game has the host's own way to sign in.
    if (obstacle === 'sign-in') return [button('continue', text.with(homeStrings)('signIn'), goOn)];
    const canPlay = steps.includes('new-run') || steps.includes('practise');
    const label = text(today || view.isHub ? 'start' : 'newGame');
    return [
      ...(canPlay ? [button('new-game', label, () => view.choose(mode, false), true)] : []),
      ...earlier,
    ];
  }
  if (mode.isFinished) return [button('continue', text('seeResult'), goOn), ...earlier];
  if (finish || standing?.match || !steps.includes('new-run'))
    return [button('continue', text('continue'), goOn, true), ...earlier];
  // The answer that erases the game is not where New game was.
  return view.asking === mode
    ? [
        button('new-game', text('newGame'), () => view.startOver(mode), true),
        button('cancel', text('cancel'), () => view.ask(undefined)),
      ]
    : [
        button('continue', text('continue'), goOn, true),
        button('new-game', text('newGame'), () => view.ask(mode)),
      ];
}

function noteOf({ text, asking, isHub }: MenuView, mode: Mode): string {
  if (mode.loading) return text(mode.loading === 'busy' ? 'loading' : 'loadFailed');
  if (asking === mode) return `${text('confirmTitle')} ${text('confirmText')}`;
  if (!mode.isKnown && (isHub || mode.element)) return text('loading');
  const { obstacle } = offerOn(mode) ?? {};
  // A card that says it is done need not add that there is no other try.
  const isPlain =
    obstacle === 'no-attempts' && (mode.today?.done || !mode.isFinished) && mode.canContinue;
  if (obstacle && !isPlain && (obstacle !== 'sign-in' || mode.canContinue)) {
    const { title, text: more } = obstacleText(text, obstacle, mode.standing!);
    return obstacle === 'not-open' ? more : title;
  }
  const tagline = mode.today && mode.listing.dailyTagline ? 'dailyTagline' : 'tagline';
  return mode.summary?.words() || cardText(text, mode, tagline);
}

function renderToday(text: Text, { today, standing, rankBy }: Mode): TemplateResult {
  const { streak, done } = today!;
  const score = figureWords(text, rankBy, done?.score ?? 0);
  const loss = rankBy === 'score' ? text('lostToday', { score }) : score;
  const mark = done?.isLost
    ? loss
    : done && html`${icon(DONE_ICON)}${text('doneToday', { score })}`;
  return html`<div class="today">
    ${mark ? html`<span part="done">${mark}</span>` : nothing}
    ${streak ? html`<span part="streak">${icon(FLAME_ICON)}${streakText(text, streak, standing?.isWeekly)}</span>` : nothing}
  </div>`;
}

function card(view: MenuView, mode: Mode, index: number): TemplateResult {
  const { text } = view;
  const { best, loading, today } = mode;
  return html`<div
    class="mode ${loading ?? ''} ${view.asking === mode ? 'asking' : ''}"
    part="card"
    role="group"
    aria-labelledby="mode-${index}"
  >
    ${cardPicture(view, mode)}
    <div class="words">
      <b id="mode-${index}">${titleOf(text, mode)}</b>
      ${best > 0 && !today ? html`<span class="best">${text('bestOf', { score: figureWords(text, mode.rankBy, best) })}</span>` : nothing}
      ${today ? renderToday(text, mode) : nothing}
      <div class="note" aria-live="polite">${noteOf(view, mode)}</div>
    </div>
    <div class="actions">${actions(view, mode)}</div>
  </div>`;
}

function modes(view: MenuView): TemplateResult {
  return html`${header(view, view.isHub || view.modes.every(({ today }) => today) ? 'todaysGames' : 'choose')}
    <div class="list ${view.modes.length < 3 ? 'few' : ''}">
      ${view.modes.map((mode, index) => card(view, mode, index))}
    </div>`;
}

function about(view: MenuView): TemplateResult {
  const section = (mode: Mode): TemplateResult =>
    html`<p>
      ${picture(mode)}<b>${cardText(view.text, mode, 'title')}</b>
      ${cardText(view.text, mode, 'about')}
    </p>`;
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
