import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import type { Chosen } from '../../platform/storage/chosen-options.js';
import { strings } from './strings.js';

interface Chooser {
  names: string[];
  optionsAfter(change: Chosen): object | undefined;
  choose(change: Chosen): void;
}

/** After a win over the computer, leads on to the next value of a `level` that the player may choose. */
export function withNextLevel<T extends GameTypes>(
  usual: Dialog,
  context: GameContext<T>,
  chooser: Chooser,
): Dialog {
  const { game, rules, text } = context;
  const isWin = usual.kind === 'over' && game.outcome === 'won' && 'isPlayersMove' in rules;
  const present: unknown = Reflect.get(game.options, 'level');
  if (
    !isWin ||
    context.plan.hasFixedRules ||
    typeof present !== 'number' ||
    !chooser.names.includes('level')
  )
    return usual;
  const level = present + 1;
  // The rules refuse a level past the last, and ignore it where two people play.
  if (Reflect.get(chooser.optionsAfter({ level }) ?? {}, 'level') !== level) return usual;
  const next: Choice = {
    label: text.with(strings)('nextLevel'),
    part: 'next-level',
    action() {
      chooser.choose({ level });
      context.playOn();
    },
  };
  return { ...usual, choices: [next, ...usual.choices] };
}
