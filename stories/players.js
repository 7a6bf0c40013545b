// Simple players that bring a headless game to a position worth showing.
import { lessonFor } from '../src/games/sudoku/lesson.ts';

const cycling = (game, turn) => {
  const moves = game.legalMoves();
  game.play(moves[(turn * 7) % moves.length]);
};

const CORNER = ['down', 'left', 'right', 'up'];
const cornering = (game, turn) =>
  [CORNER[turn % 2], ...CORNER].some((direction) => game.play(direction));

const PLAYERS = {
  2048: cornering,
  reversi: cycling,
  sudoku: (game) => game.play(lessonFor(game.state).move),
  'race-2048'(game, turn) {
    cornering(game, turn);
    const moves = game.legalMoves().filter((move) => move.rival);
    // The rival rests every third turn, so that the player leads.
    if (turn % 3) game.play(moves[turn % moves.length]);
  },
  'ball-pool'(game, turn) {
    game.play({ drop: (turn * 137) % game.state.width });
    game.advance(600);
  },
  'triple-tiles': (game, turn) => game.play({ pick: game.solution()[turn] }),
};

/** Picks the kind that the tray has fewest of, which soon fills it. */
export function fillingTray(game) {
  const { tiles, tray } = game.state;
  const held = ({ kind }) => tray.filter((tile) => tile.kind === kind).length;
  const [worst] = tiles.filter(({ free }) => free).sort((one, other) => held(one) - held(other));
  game.play({ pick: worst.id });
}

/** Plays for so many `turns`, or `until` the game is so, or to its end. */
export function playAhead(game, { turns = Infinity, until, player = PLAYERS[game.id] }) {
  for (let turn = 0; turn < turns && game.status === 'playing' && !until?.(game); turn++)
    player(game, turn);
  return game;
}
