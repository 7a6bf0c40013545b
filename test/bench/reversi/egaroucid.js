import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';
import { peerFile } from '../peers.js';

const CELLS = { X: 0, O: 1, '-': -1 };
const ignore = () => {};

/** Egaroucid for Web as a player in a match, or none where its files are absent. */
export async function startEgaroucid(level) {
  const path = peerFile('Nyanyan/Egaroucid', 'docs/en/web/ai.js');
  if (!path) return undefined;
  // Its script takes its settings from a variable `Module`, and adds its functions to that.
  const peer = { print: ignore, printErr: ignore };
  const load = compileFunction(readFileSync(path, 'utf8'), ['Module', 'require', '__dirname']);
  const handlers = process.listeners('uncaughtException');
  await new Promise((resolve, reject) => {
    Object.assign(peer, { onRuntimeInitialized: resolve, onAbort: reject });
    load(peer, createRequire(path), dirname(path));
  });
  // It adds a handler that would print its whole source with any later error of ours.
  for (const handler of process.listeners('uncaughtException')) {
    if (!handlers.includes(handler)) process.off('uncaughtException', handler);
  }
  const pointer = peer._malloc(64 * 4);
  peer._init_ai(pointer);

  return {
    choose({ state: { board, turn } }) {
      const cells = Array.from(board.join(''), (mark) => CELLS[mark]);
      peer.HEAP32.set(cells, pointer / 4);
      const square = Math.floor(peer._ai_js(pointer, level, turn === 'black' ? 0 : 1) / 1000);
      return `${'abcdefgh'[square % 8]}${(square >> 3) + 1}`;
    },
  };
}
