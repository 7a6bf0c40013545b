import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import { strings as dayStrings } from '../../element/day-strings.js';
import { dailyName, streakText } from '../../element/day-text.js';
import { figureWords } from '../../element/figure-text.js';
import { squareBar } from '../../element/guide/squares.js';
import { openGuide, type GuidedGame } from '../../element/guide/offers.js';
import { linkOption, withoutTracking } from '../../platform/links.js';
import { strings } from './strings.js';

export const shareSettings = { share: linkOption };

/** Fetches the code that the text needs, as the network may be gone by the result. A failure is told then. */
export function fetchAhead<T extends GameTypes>(
  spec: GuidedGame<T>,
  { text }: GameContext<T>,
): void {
  void Promise.allSettled([openGuide(spec, text), import('../../element/statistics/read.js')]);
}

/** A few lines: the name and number, the result and streak, a picture, and the link. */
export async function shareText<T extends GameTypes>(
  spec: GuidedGame<T>,
  context: GameContext<T>,
): Promise<string> {
  const [{ guide, text }, stats] = await Promise.all([
    context.fetchOrReject(() => openGuide(spec, context.text.with({ ...dayStrings, ...strings }))),
    // A server that is away costs only the streak.
    context.statistics().then(
      ({ stats }) => stats,
      () => undefined,
    ),
  ]);
  const { title, facts, best, rankBy, figure, read, ownGame: game } = context;
  const { score, state, options } = game;
  const { daily, isWeekly } = context.home?.standing ?? {};
  const numbering = { ...read(daySettings), isWeekly };
  const day = daily && dailyName(text, daily.day, numbering, { dateStyle: 'medium' });
  const streak = facts.ranked ? (stats?.streak ?? 0) : 0;
  // Against an opponent, the outcome says more than the score.
  const outcome = 'isPlayersMove' in context.rules ? game.outcome : null;
  const result = [
    !guide.resultOf &&
      (outcome === 'lost' || outcome === 'draw') &&
      text(outcome === 'lost' ? 'over' : 'draw'),
    rankBy === 'score'
      ? (guide.resultOf?.(game, text) ?? text(state.won ? 'shareWon' : 'shareScore', { score }))
      : figure
        ? text('shareWonIn', { score: figureWords(text, rankBy, figure) })
        : figureWords(text, rankBy, figure),
    facts.assisted && text('shareAssisted'),
    daily?.isLate && text('sharePastDay'),
  ];
  const picture =
    guide.squares?.(state, options) ??
    (state.won || outcome === 'lost' || rankBy !== 'score'
      ? squareBar(1, state.won ? '🟩' : '🟥')
      : squareBar(outcome === 'draw' ? 1 : score / Math.max(best, score, 1), '🟨'));
  const { share } = read(shareSettings);
  return [
    [title, day].filter(Boolean).join(' '),
    result.filter(Boolean).join(' · '),
    streak > (daily ? 0 : 1) && `🔥 ${streakText(text, streak, isWeekly)}`,
    picture,
    typeof share === 'string' ? share : withoutTracking(context.surface.ownerDocument.URL),
  ]
    .filter(Boolean)
    .join('\n');
}
