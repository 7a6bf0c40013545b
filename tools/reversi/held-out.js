// The benchmarks' matches start from the varied openings, so the trainer must not learn from them.
import { parts } from './engine-parts.js';
import { STEP_WORDS } from './self-play.js';
import { imagesOf } from './symmetry.js';

const { rules } = parts;
const options = parts.resolveOptions(rules, {});
const position = new parts.PatternPosition({ layout: new parts.Layout([]) });

function keyOf(board) {
  const words = new Int32Array(4);
  position.load(parts.cellsOf({ board, turn: 'black' }));
  position.writeKey(words);
  return words.join();
}

const OPENING_MOVES = 8;
const HELD_OUT = new Set(
  parts.OPENINGS[8]
    .match(/\S+/g)
    .flatMap((moves) => imagesOf(rules.start({ ...options, moves }).board).map(keyOf)),
);

/** The steps without the games that happen to pass through a varied opening or an image of one. */
export function withoutHeldOut(steps) {
  const keyAt = (at) => steps.subarray(at, at + 4).join();
  const kept = new Int32Array(steps.length);
  let end = 0;
  let isHeldOut = false;
  for (let at = 0; at < steps.length; at += STEP_WORDS) {
    const discs = parts.countBits(steps[at] | steps[at + 2], steps[at + 1] | steps[at + 3]);
    if (discs === 4) isHeldOut = HELD_OUT.has(keyAt(at + OPENING_MOVES * STEP_WORDS));
    if (isHeldOut) continue;
    for (let word = 0; word < STEP_WORDS; word++) kept[end++] = steps[at + word];
  }
  return kept.subarray(0, end);
}
