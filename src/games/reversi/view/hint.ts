import { giveHint } from '../../../shell/hints.js';
import { adviser } from '../adviser.js';
import type { GameReversi } from '../element.js';
import type { Types } from '../rules.js';

export async function hint(host: GameReversi): Promise<string | null> {
  await host.ready;
  if (host.isComputersTurn) return null;
  return giveHint<Types>(host, {
    adviser,
    timeMs: 400,
    show(move) {
      host.mark(move ?? undefined);
      return move ? `${host.text('hint')}: ${move}` : host.text('noHint');
    },
  });
}
