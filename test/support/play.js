// Plays any game, headless or as an element, knowing nothing of its rules.

/** A repeatable choice among the legal moves. */
export function someMove(game, turn = 0) {
  const moves = game.legalMoves();
  return moves[(turn * 7 + (turn >> 2)) % moves.length];
}

/** Makes `count` moves, or as many as the game lasts, and gives them. */
export function playSome(game, count) {
  const moves = [];
  while (moves.length < count && game.status === 'playing') {
    // A real-time game needs a moment between moves.
    game.advance?.(1300);
    if (game.status === 'over') break;
    moves.push(someMove(game, moves.length));
    if (!game.play(moves.at(-1)))
      throw Error(`A legal move was refused: ${JSON.stringify(moves.at(-1))}`);
  }
  return moves;
}

/** A game that blind play does not finish, such as a puzzle that cannot be lost, is ended. */
export function playToEnd(game) {
  const moves = playSome(game, 5000);
  if (game.status === 'playing') game.end();
  return moves;
}
