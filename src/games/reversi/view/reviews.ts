import { flag } from '../../../core/option.js';
import type {
  ElementContext,
  Feature,
  FeatureSpec,
  GameContext,
} from '../../../element/context.js';
import type { Types } from '../rules.js';

const settings = {
  /** Opens `moves` as a review, for a game shown in an article. */
  review: flag,
};

function create({ read }: ElementContext<Types>): Feature<Types> {
  let opening: AbortController | undefined;
  /** The options for which `review` has been opened, so that a reader can close it. */
  let reviewed: string | undefined;

  function open(context: GameContext<Types>): void {
    opening?.abort();
    const own = (opening = new AbortController());
    const { signal } = own;
    const load = async (): Promise<void> => (await import('./review.js')).review(context, signal);
    const finish = (): void => {
      if (opening === own) opening = undefined;
      context.update();
    };
    context.fetch(load, { signal, isNeededToDraw: true }).then(finish, finish);
  }

  return {
    // The game that is about to be reviewed must stay as it is.
    allows: (action) => !(opening && action.kind === 'move' && action.by === 'ai'),
    changed(_, context) {
      opening?.abort();
      const wanted = read(settings).review ? context.game.variant : undefined;
      if (wanted === undefined || wanted === reviewed) return;
      reviewed = wanted;
      open(context);
    },
    updated(context) {
      const isWanted = read(settings).review;
      if (isWanted === (reviewed !== undefined)) return;
      reviewed = isWanted ? context.game.variant : undefined;
      if (isWanted) return open(context);
      opening?.abort();
      context.viewing?.stop();
    },
    dialog(usual, context) {
      const review = { label: context.text('review'), part: 'review', action: () => open(context) };
      return usual.kind === 'over' ? { ...usual, choices: [...usual.choices, review] } : usual;
    },
  };
}

/**
 * @csspart review - The button that opens the review.
 * @csspart graph - The review's graph.
 * @csspart mistake - The mark of a costly move in the graph.
 * @csspart next-mistake - The review's button that goes to the next costly move.
 */
export const reviews: FeatureSpec<Types, typeof settings> = { settings, create };
