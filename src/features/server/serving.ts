import { text, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext } from '../../element/context.js';
import type { Planning } from '../on-demand.js';
import { BoardLink } from './board-link.js';
import { ServedGame } from './served-game.js';
import { ServerWords } from './server-words.js';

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

/** The reader that a JWT names, who stays the same when it is renewed. Only the server checks it. */
function readerOf(token: string): string {
  try {
    const claims = atob(token.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    return String((JSON.parse(claims) as { sub: unknown }).sub);
  } catch {
    return '?';
  }
}

const settings = { server: boardUrl, playerToken: text };

/** Links an element to the board that its `server` names, for as long as it names that one. */
export function startServing<T extends GameTypes>(element: ElementContext<T>): Planning<T> {
  const readersToken = (): string => element.read(settings).playerToken.replace(/^Bearer\s+/i, '');
  let linked: { name: string; link: BoardLink<T>; token: string; unlink(): void } | undefined;

  function linkTo(name: string, url: string, slot: string, usesStorage: boolean): void {
    const link = new BoardLink(element, { url, slot, usesStorage, readersToken });
    const game = new ServedGame(link);
    const removals = [game, new ServerWords(link, game)].map(element.add);
    function unlink(): void {
      game.stop();
      for (const remove of removals) remove();
    }
    linked = { name, link, token: readersToken(), unlink };
  }

  return {
    plan(plan) {
      const { server: url } = element.read(settings);
      const token = readersToken();
      const slot = token ? `${url} ${readerOf(token)}` : url;
      const name = url && JSON.stringify([slot, !!plan.saveKey]);
      if (name !== linked?.name) {
        linked?.unlink();
        linked = undefined;
        if (name) linkTo(name, url, slot, !!plan.saveKey);
      }
      if (!linked) return plan;

      const { link } = linked;
      if (token !== linked.token) void link.refresh().then(link.sender.send);
      linked.token = token;
      const { daily: isDaily = false, timeZone = 'UTC' } = link.board ?? {};
      const options = { ...(link.options ?? plan.options), seed: '' };
      return link.isSettled ? { ...plan, options, board: { slot, isDaily, timeZone } } : undefined;
    },
  };
}
