import { css, html } from 'lit';
import type { Feature, FeatureSpec, GameContext } from '../../../element/context.js';
import { copyText } from '../../../platform/clipboard.js';
import type { Types } from '../rules.js';
import { formatTranscript } from '../transcript.js';

const styles = css`
  .transcript {
    min-width: 0;
    padding: 6px;
    font: inherit;
  }
`;

const transcriptOf = ({ game }: GameContext<Types>): string =>
  formatTranscript(game.options, game.replay().moves);

function create(): Feature<Types> {
  /** How copying went, for as long as the same dialog stays. */
  let result: 'copied' | 'by-hand' | undefined;
  let field: HTMLInputElement | null = null;

  async function copy(context: GameContext<Types>): Promise<void> {
    result = (await copyText(transcriptOf(context))) ? 'copied' : 'by-hand';
    field = null;
    // The new label or the field moves the other buttons.
    context.guardPresses();
    context.announce(context.text(result === 'copied' ? 'copied' : 'copyByHand'));
    context.update();
  }

  return {
    dialog(usual, context) {
      const { text, dialog } = context;
      if (usual.kind !== dialog?.kind) result = undefined;
      // The result of a daily or on a server has more to tell, and its moves are not for passing on.
      const { day, board } = context.plan;
      if (usual.kind !== 'paused' && (usual.kind !== 'over' || day || board)) return usual;
      const label = result === 'copied' ? `${text('copied')} ✓` : text('copy');
      const byHand = html`<input
        class="transcript"
        readonly
        aria-label=${text('copyByHand')}
        .value=${transcriptOf(context)}
      />`;
      return {
        ...usual,
        body: result === 'by-hand' ? [usual.body, byHand] : [usual.body],
        choices: [...usual.choices, { label, part: 'copy', action: () => void copy(context) }],
      };
    },
    updated({ surface }) {
      if (result !== 'by-hand' || field) return;
      field = (surface.getRootNode() as ShadowRoot).querySelector('.transcript');
      // Later than the click that asked for it, which ends by giving the dialog the focus.
      setTimeout(() => {
        field?.focus();
        field?.select();
      });
    },
  };
}

/**
 * Where the clipboard is out of bounds, the moves are shown for copying by hand.
 *
 * @csspart copy - The button that copies the transcript.
 */
export const copyMoves: FeatureSpec<Types> = { styles, create };
