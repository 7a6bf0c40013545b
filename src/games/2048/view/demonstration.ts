// Fetched when `autoplay` is first set.
import { variantOf } from '../../../core/game-options.js';
import type { Feature, GameContext } from '../../../element/context.js';
import { ComputerPlayer } from '../../../features/opponent/computer-player.js';
import { fromEngine } from '../../../features/advice.js';
import { surveySaves } from '../../../platform/storage/save-list.js';
import type { Plan } from '../../../runtime/session.js';
import type { Types } from '../rules.js';
import { autoplaySettings } from './autoplay-settings.js';
import { strings } from './takeover-strings.js';

/** How long a finished board stays on show before the next game. */
const REST_MS = 3000;

// A decoration should leave the device cool, so it thinks for only a share of the time between moves.
const LEAST_THOUGHT_MS = 3;
const MOST_THOUGHT_MS = 25;

async function hasGameWaiting(
  { rules }: GameContext<Types>,
  { options, saveKey }: Plan<Types>,
): Promise<boolean> {
  if (!saveKey) return false;
  const filter = {
    game: rules.id,
    key: saveKey,
    variant: variantOf(rules, options),
    seed: options.seed,
  };
  const saves = await surveySaves(filter).catch(() => []);
  return saves.some(({ isBegun, status }) => isBegun && status === 'playing');
}

/** Plays while `autoplay` is set and it can be seen. `takenOverFrom` gives the player's own plan after a takeover. */
export function demonstration(
  context: GameContext<Types>,
  takenOverFrom: () => Plan<Types> | undefined,
): Feature<Types> {
  const gapMs = (): number => 1000 / context.read(autoplaySettings).speed;
  const isRunning = (): boolean =>
    context.read(autoplaySettings).autoplay &&
    context.isVisible &&
    !context.isPaused &&
    !context.viewing;
  /** When the next move is due, so that the pace does not drift with the time taken to draw. */
  let dueAt = 0;
  let rest: number | undefined;
  let surveyed: Plan<Types> | undefined;
  let isOwnGameWaiting = false;

  context.add(
    new ComputerPlayer<Types>({
      isDue: () => isRunning() && context.isInPlay,
      choose: fromEngine(
        () => import('../adviser.js'),
        () => ({ timeMs: Math.max(LEAST_THOUGHT_MS, Math.min(gapMs() / 8, MOST_THOUGHT_MS)) }),
      ),
      paceMs() {
        const now = performance.now();
        dueAt = Math.min(Math.max(dueAt + gapMs(), now), now + gapMs());
        return dueAt - now;
      },
    }),
  );

  return {
    updated() {
      const isResting = isRunning() && context.game.outcome !== null;
      if (!isResting) clearTimeout(rest);
      rest = isResting ? (rest ?? setTimeout(context.newGame, REST_MS)) : undefined;

      const plan = takenOverFrom();
      if (!plan || plan === surveyed) return;
      surveyed = plan;
      void hasGameWaiting(context, plan).then((found) => {
        isOwnGameWaiting = found;
        context.update();
      });
    },
    dialog(usual, { text }) {
      if (!takenOverFrom() || !isOwnGameWaiting) return usual;
      const choices = usual.choices.map((choice) =>
        choice.part === 'new-game' ? { ...choice, label: text.with(strings)('ownGame') } : choice,
      );
      return { ...usual, choices };
    },
  };
}
