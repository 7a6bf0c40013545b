// What a board's page and its link previews say where the owner has written nothing.
import { meritOf } from '../../../src/core/ranking.js';
import { clockText } from '../../../src/element/clock-text.js';
import type { BoardConfig } from '../config/board.js';

/** `Ball pool` for `ball-pool`. */
export const gameName = (id: string): string =>
  id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');

export function titleOf({ title, game, seed, every }: BoardConfig): string {
  const name = gameName(game);
  return title ?? (seed === 'daily' ? `${every === 'week' ? 'Weekly' : 'Daily'} ${name}` : name);
}

export function descriptionOf(board: BoardConfig): string {
  const { description, game, seed, every, rewards, rankBy } = board;
  if (description) return description;
  if (board.seats === 2) return `Play ${gameName(game)} with a friend, live or over some days.`;
  const [prize] = rewards.toSorted(
    (one, other) => meritOf(rankBy, one.score) - meritOf(rankBy, other.score),
  );
  const play =
    seed === 'daily'
      ? `A new game of ${gameName(game)} every ${every}, the same for everyone.`
      : `Play ${gameName(game)}, and see where you rank.`;
  if (!prize) return play;
  const figure = prize.score.toLocaleString('en');
  const goal = {
    score: `Score ${figure}`,
    time: `Finish within ${clockText(prize.score)}`,
    moves: `Finish within ${figure} moves`,
  };
  return `${play} ${goal[rankBy]} to win${prize.label ? `: ${prize.label}` : ' a reward.'}`;
}
