import { Refusal } from './refusal.js';
import type { GameTypes, Rules } from './rules.js';
import { quote } from './values.js';
import type { VersusRules } from './versus-controller.js';

type Work = Iterable<void | Promise<unknown>>;

function* compare<T extends GameTypes>(
  rules: VersusRules<T>,
  options: T['options'],
  moves: readonly T['move'][],
): Work {
  let state = rules.start(options);
  for (const [index, move] of moves.entries()) {
    if (!rules.isPlayersMove(state, move, options)) {
      let own: unknown;
      yield Promise.resolve(rules.computerMove!(state, options)).then((found) => (own = found));
      // Both have been through `readMove`, so equal moves are written alike.
      if (JSON.stringify(rules.readMove(own, options)) !== JSON.stringify(move)) {
        const reason = `Move ${index + 1}, ${quote(move)}, is not the one that the computer makes.`;
        throw new Refusal('wrong-opponent', reason);
      }
    }
    state = rules.play(state, move, options)!;
    yield;
  }
}

/**
 * The work of checking the computer's moves, to be done once they are known to be legal. It
 * refuses at once if they cannot be worked out.
 */
export function opponentCheck<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
  moves: readonly T['move'][],
): Work {
  if (!('isPlayersMove' in rules)) return [];
  const versus = rules as VersusRules<T>;
  const obstacle =
    versus.whyUncheckable?.(options) ??
    ('advance' in rules ? 'the game runs in real time' : undefined) ??
    (versus.computerMove ? undefined : `the rules of ${rules.id} have no computerMove()`);
  if (obstacle) {
    throw new Refusal('bad-request', `The computer's moves cannot be checked: ${obstacle}.`);
  }
  return compare(versus, options, moves);
}
