import type { Feature, FeatureSpec, GameContext } from '../../../element/context.js';
import {
  copyFieldStyles,
  renderCopyField,
  selectCopyField,
} from '../../../element/dialogs/copy-field.js';
import { copyText } from '../../../platform/clipboard.js';
import type { Types } from '../rules.js';
import { formatTranscript } from '../transcript.js';

const transcriptOf = ({ game }: GameContext<Types>): string =>
  formatTranscript(game.options, game.replay().moves);

function create(): Feature<Types> {
  /** How copying went, for as long as the same dialog stays. */
  let result: 'copied' | 'by-hand' | undefined;

  async function copy(context: GameContext<Types>): Promise<void> {
    result = (await copyText(transcriptOf(context))) ? 'copied' : 'by-hand';
    // The new label or the field moves the other buttons.
    context.guardPresses();
    context.announce(context.text(result === 'copied' ? 'copied' : 'copyByHand'));
    context.update();
    if (result === 'by-hand') selectCopyField(context.surface);
  }

  return {
    dialog(usual, context) {
      const { text, dialog } = context;
      if (usual.kind !== dialog?.kind) result = undefined;
      // The result of a daily or on a server has more to tell, and its moves are not for passing on.
      if (usual.kind !== 'paused' && (usual.kind !== 'over' || context.plan.standsAlone))
        return usual;
      const label = result === 'copied' ? `${text('copied')} ✓` : text('copy');
      const byHand = renderCopyField(text('copyByHand'), transcriptOf(context));
      return {
        ...usual,
        body: result === 'by-hand' ? [usual.body, byHand] : [usual.body],
        choices: [...usual.choices, { label, part: 'copy', action: () => void copy(context) }],
      };
    },
  };
}

/**
 * Where the clipboard is out of bounds, the moves are shown for copying by hand.
 *
 * @csspart copy - The button that copies the transcript.
 */
export const copyMoves: FeatureSpec<Types> = { styles: copyFieldStyles, create };
