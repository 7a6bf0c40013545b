import { plainWord } from '../core/option.js';
import { messageOf, quote } from '../core/values.js';
import type { Catalogue } from './catalogue.js';
import { followNaturalHeight } from './natural-height.js';
import { AllowedOrigins, readOrigin } from './origins.js';
import { EmbedRequest } from './request.js';

/** The origins that the site's owner has listed in the page. */
function listedOrigins(problems: string[]): string[] {
  const meta = document.querySelector<HTMLMetaElement>('meta[name=arcade-origins]');
  return (meta?.content.match(/[^\s,;]+/g) ?? []).flatMap((written) => {
    try {
      return readOrigin(written);
    } catch (error) {
      problems.push(`${quote(written)} in arcade-origins is ignored: ${messageOf(error)}.`);
      return [];
    }
  });
}

function create(tag: string, attributes: Iterable<[string, string]>): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}

function draw(request: EmbedRequest, main: HTMLElement, page: URL): void {
  const { tag, attributes, widgets, styles, lang } = request;
  const root = document.documentElement;
  const theme = plainWord(attributes.get('theme') ?? '');
  root.lang = lang ?? root.lang;
  root.dataset.theme = theme;
  for (const [property, value] of styles) root.style.setProperty(property, value);
  if (!tag) return;

  // The frame holds nothing else that could want the keys.
  const game = create(tag, [['id', 'embed'], ['keys', 'page'], ...attributes]);
  if (attributes.get('share') === 'true')
    game.setAttribute('share', new URL(`?${request.publicParameters}`, page).href);
  main.append(game);
  if (widgets.size === 0) return;
  const aside = main.appendChild(document.createElement('aside'));
  for (const [widget, own] of widgets) {
    const inherited = /^(light|dark)$/.test(theme) ? theme : 'auto';
    aside.append(create(widget, [['for', 'embed'], ['theme', inherited], ...own]));
  }
}

/** Puts what the URL asks for on the page, and keeps the parent informed. */
export function startEmbed(catalogue: Catalogue): void {
  const page = new URL(location.href);
  const main = document.querySelector('main')!;
  const problemList = document.getElementById('problems')!;
  const problems: string[] = [];
  const allowed = new AllowedOrigins(page, listedOrigins(problems));
  allowed.enforce(document);
  const request = new EmbedRequest(page, catalogue, allowed);

  function post(type: string, detail: unknown): void {
    if (request.parent && parent !== window)
      parent.postMessage({ source: 'arcade-elements', type, detail }, request.parent);
  }
  for (const type of catalogue.events)
    document.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  for (const message of [...problems, ...request.problems]) {
    console.warn(message);
    post('game-error', { game: null, code: 'bad-attribute', message });
  }
  // The owner's mistakes are not for players, but a frame with no game has nothing else to show.
  if (!request.tag)
    problemList.appendChild(document.createElement('p')).textContent = request.problems[0];

  draw(request, main, page);
  void followNaturalHeight(problemList, main, (height) => post('embed-height', { height }));
}
