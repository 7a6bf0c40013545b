// What a tag will need is asked for beside its code, and not once that has come.
import { builtIn } from '../../languages/built-in.js';
import { canonicalTag, languageOf } from '../../languages/tags.js';
import { askAhead } from '../../platform/server/ask-ahead.js';
import { transact } from '../../platform/storage/database.js';
import { loaders, needs } from '../generated/loaders.js';

const SHOWS_DATES = '[server],[time-zone],[seed=daily i]';

/** A menu passes its attributes on to its games. */
const menuOf = ({ parentElement: parent }: Element): Element | undefined =>
  parent?.localName === 'mode-menu' ? parent : undefined;

/** Nothing depends on this: the element asks for all of it again, and tells of any failure. */
export async function giveHeadStart(element: Element): Promise<void> {
  const { game, ownNeeds = [] } = loaders[element.localName];
  const menu = menuOf(element);
  const has = (selector: string): boolean => element.matches(selector) || !!menu?.matches(selector);
  const lang = canonicalTag(element.closest('[lang]')?.getAttribute('lang') ?? '') ?? '';
  const work: unknown[] = [builtIn[languageOf(lang)]?.()];
  if (game) {
    const usesStorage = !has('[no-save]') && !Reflect.get(element, 'noSave');
    const server = element.getAttribute('server');
    const token = element.getAttribute('player-token') ?? menu?.getAttribute('player-token');
    if (usesStorage) work.push(transact('readonly', () => {}));
    for (const [selector, fetch] of [...needs, ...ownNeeds]) if (has(selector)) work.push(fetch());
    if (server) work.push(askAhead(server, token, usesStorage));
  }
  // A page's first formatter takes a slow phone longer than all the rest, and now there is time.
  if (has(SHOWS_DATES)) setTimeout(() => new Intl.DateTimeFormat());
  await Promise.allSettled(work);
}
