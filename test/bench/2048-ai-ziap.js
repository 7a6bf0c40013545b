import { readFileSync } from 'node:fs';
import { loadSource } from '../../tools/load-source.js';
import { peerFile } from './peers.js';

const { slide } = await loadSource('src/games/2048/board.ts');

const DIRECTIONS = ['up', 'right', 'down', 'left'];

const pack = (board) =>
  board.flat().reduce((bits, tile) => (bits << 4n) | BigInt(tile && Math.log2(tile)), 0n);

/** How ziap/2048-ai chooses a move, at its own pace, or nothing where its clone is absent. */
export async function loadZiap() {
  const file = peerFile('ziap/2048-ai', 'zig-out/main.wasm');
  if (!file) return undefined;
  const { init, evaluate } = (await WebAssembly.instantiate(readFileSync(file))).instance.exports;
  init();
  return (board) =>
    DIRECTIONS.filter((move) => slide(board, move))
      .map((move) => ({ move, value: evaluate(pack(board), DIRECTIONS.indexOf(move)) }))
      .sort((one, other) => other.value - one.value)[0]?.move;
}
