import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec, GameContext } from '../../element/context.js';
import { hasFocus } from '../../element/shell.js';
import type { Change } from '../../runtime/session.js';

function newsOf<T extends GameTypes>(
  { text, game, view, rankBy }: GameContext<T>,
  change: Change<T>,
): string[] {
  const { cause, resumed } = change;
  if (cause === 'start' && !resumed) return [text('started')];
  const score = rankBy === 'score' ? [text('scoreNow', { score: game.score })] : [];
  if (cause === 'undo') return [text('undone'), ...score];
  if (!view.describe || (cause !== 'move' && cause !== 'redo' && cause !== 'score')) return score;
  const move = view.describe(game.state, change);
  return move ? [move, ...score] : [];
}

/** Tells a screen reader of each change, once someone has reached for the game. */
export function announcer<T extends GameTypes>(): FeatureSpec<T> {
  return {
    create() {
      let isInUse = false;
      return {
        updated(context, change) {
          const { game, dialog, viewing } = context;
          isInUse ||= !!change?.before || hasFocus(context);
          if (!change || !isInUse || viewing || !context.allows({ kind: 'feedback' })) return;
          const news = newsOf(context, change);
          if (dialog && (change.won || (game.outcome && !change.resumed))) news.push(dialog.title);
          if (news.length > 0) context.announce(news.join(' '));
        },
      };
    },
  };
}
