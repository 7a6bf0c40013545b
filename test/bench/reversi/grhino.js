import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

/** Debian's package `grhino` puts it in a folder that is often not on the path. */
export const grhinoPath = [...process.env.PATH.split(delimiter), '/usr/games']
  .map((folder) => join(folder, 'gtp-rhino'))
  .find(existsSync);

/** GRhino without its opening book, as a player in a match. It speaks GTP. */
export function startGrhino(level) {
  const child = spawn(grhinoPath, ['-l', String(level), '-b', '0']);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function ask(command) {
    child.stdin.write(`${command}\n`);
    for (;;) {
      const { done, value } = await lines.next();
      if (done || value.startsWith('?')) throw Error(`GRhino failed on "${command}": ${value}`);
      if (value.startsWith('=')) return value.slice(1).trim().toLowerCase();
    }
  }

  return {
    async choose(game) {
      const { rules, options } = game;
      await ask('boardsize 8');
      await ask('clear_board');
      let state = rules.start(options);
      for (const move of game.replay().moves) {
        await ask(`play ${state.turn} ${move}`);
        state = rules.play(state, move, options);
      }
      return ask(`genmove ${state.turn}`);
    },
    stop: () => child.stdin.end('quit\n'),
  };
}
