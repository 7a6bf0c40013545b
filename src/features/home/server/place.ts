import { text, type Option } from '../../../core/option.js';
import type { GameTypes } from '../../../core/rules.js';
import type { ElementContext } from '../../../element/context.js';
import type { Place } from '../../../platform/server/player-records.js';
import type { Plan } from '../../../runtime/session.js';

const boardUrl: Option<string> = {
  ...text,
  allowed: 'the URL of a board, such as https://example.com/v1/boards/daily',
  parse(input) {
    const written = input instanceof URL ? input.href : (text.parse(input) ?? '');
    if (!URL.canParse(written, document.baseURI)) return undefined;
    const { protocol, origin, pathname } = new URL(written, document.baseURI);
    const path = pathname.replace(/\/$/, '');
    return /^https?:$/.test(protocol) && /\/boards\/[^/]+$/.test(path) ? origin + path : undefined;
  },
};

const settings = { server: boardUrl, playerToken: text };

/** The reader that a JWT names, who stays the same when it is renewed. Only the server checks it. */
function readerOf(token: string): string {
  try {
    const claims = atob(token.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    return String((JSON.parse(claims) as { sub: unknown }).sub);
  } catch {
    return '?';
  }
}

export const tokenOf = <T extends GameTypes>({ read }: ElementContext<T>): string =>
  read(settings).playerToken.replace(/^Bearer\s+/i, '');

/** The board and the player that an element's attributes name, if they name a board. */
export function placeOf<T extends GameTypes>(
  element: ElementContext<T>,
  { saveKey }: Plan<T>,
): Place | undefined {
  const { server: url } = element.read(settings);
  const token = tokenOf(element);
  const player = token ? `${url} ${readerOf(token)}` : url;
  return url ? { url, player, usesStorage: !!saveKey } : undefined;
}
