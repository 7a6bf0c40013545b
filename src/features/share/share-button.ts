import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import { SendButton } from '../../element/dialogs/send-button.js';
import type { GuidedGame } from '../../element/guide/offers.js';
import { fetchAhead, shareSettings, shareText } from './share-text.js';
import { strings } from './strings.js';

export { shareText };

const isResult = (dialog?: Dialog): boolean => dialog?.kind === 'over' || dialog?.kind === 'won';

/** A result's Share button. A game with a friend has its own way on. */
export function shareButton<T extends GameTypes>(
  spec: GuidedGame<T>,
): (context: GameContext<T>) => Feature<T> {
  return (context) => {
    const text = context.text.with(strings);
    const button = new SendButton(context, {
      part: 'share',
      prepare: () => shareText(spec, context),
      byHand: () => text('shareByHand'),
      sent: (sent) => context.emit('game-share', { text: sent }),
    });
    const isOffered = (dialog?: Dialog): boolean =>
      isResult(dialog) && !!context.read(shareSettings).share && !context.plan.isAside;
    let isFetched = false;
    return {
      changed() {
        button.reset();
        if (isFetched || !context.isUnderWay) return;
        isFetched = true;
        fetchAhead(spec, context);
      },
      updated({ dialog, read, title, home }) {
        const { share } = read(shareSettings);
        const subject = [share, title, text('score'), location.href, home?.standing.revision];
        if (isOffered(dialog)) button.prepareFor(String(subject));
      },
      dialog(usual) {
        if (!isOffered(usual)) return usual;
        const share = button.choice(text('share'));
        const canPlayOn =
          context.isUnderWay ||
          usual.choices.some(({ part }) => part === 'new-game' || part === 'today');
        const choices = canPlayOn ? [...usual.choices, share] : [share, ...usual.choices];
        return { ...usual, body: [usual.body, button.field], choices };
      },
    };
  };
}
