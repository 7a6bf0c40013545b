/**
 * A config module with an outside game whose one move is its score. Some moves misbehave: one
 * waits until a file exists, one hangs, and one eats memory. A move with a `tally` adds a line to
 * that file each time it is played.
 */
export const withOddGame = (config) => `
  import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
  import { registerGame } from 'arcade-elements/headless';

  const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  // One test process loads many such configs.
  registerGame(globalThis.oddRules ??= {
    id: 'odd',
    start: () => ({ score: 0, won: false }),
    legalMoves: () => [],
    readMove: (move) => move,
    play(state, { score = 1, gate, hangs, eats, tally }) {
      if (tally) appendFileSync(tally, score + '\\n');
      if (gate) writeFileSync(gate + '.reached', '');
      while (hangs || (gate && !existsSync(gate))) pause();
      for (const eaten = []; eaten.length < (eats ? 500 : 0); ) eaten.push(Array(100_000).fill(eaten.length));
      return { score, won: true };
    },
    outcome: ({ won }) => (won ? 'won' : null),
  });

  export default ${JSON.stringify(config)};`;

export function oddReplay({ options }, move) {
  return { version: 1, game: 'odd', rulesVersion: 1, options, moves: [move] };
}

/** Hands in a run of the odd game with this score. */
export async function score(player, board, points, fields) {
  const run = await player.run(board);
  const { status, body } = await player.send(run, {
    replay: oddReplay(run, { score: points }),
    ...fields,
  });
  if (status !== 200) throw Error(`${status} ${JSON.stringify(body)}`);
  return { ...body, id: run.runId };
}
