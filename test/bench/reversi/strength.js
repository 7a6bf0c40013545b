import { appendFileSync } from 'node:fs';
import { finish } from '../../../tools/finish-search.js';
import { requestOf } from '../../games/reversi/support.js';
import { mean, report } from '../report.js';
import { startEgaroucid } from './egaroucid.js';
import { grhinoPath, startGrhino } from './grhino.js';
import { ours, playBothColours, sumUp, timed, topLevel } from './match.js';
import { engine, reversi, seconds, source } from './setup.js';

const OPENING_MOVES = 6;
/** An opening that gives one side more discs than this would decide its games. */
const FAIR_MARGIN = 4;

const randomFor = (text) => new source.Random(source.hashText(text));
const pick = (list, random) => list[random.below(list.length)];

function* fairOpenings(options) {
  const random = randomFor('openings');
  for (;;) {
    const game = reversi(options);
    for (let move = 0; move < OPENING_MOVES; move++) game.play(pick(game.legalMoves(), random));
    const { score } = finish(engine.evaluate(requestOf(game)));
    if (Math.abs(score) <= FAIR_MARGIN) yield game.replay().moves;
  }
}

async function playMatch(first, second, count, options = {}) {
  const openings = fairOpenings(options);
  const margins = [];
  while (margins.length < count) {
    const opening = openings.next().value;
    margins.push(...(await playBothColours(first, second, opening, options, margins.length)));
  }
  return sumUp(margins, first);
}

async function againstGrhino(level, timeMs, count, target) {
  if (!grhinoPath) return console.warn('Skipped: gtp-rhino, of the package grhino, is absent.');
  const grhino = startGrhino(level);
  try {
    const result = await playMatch(ours(topLevel(timeMs)), grhino, count);
    report(`${timeMs} ms a move against GRhino level ${level}`, result, target);
  } finally {
    grhino.stop();
  }
}

export const grhino3 = () => againstGrhino(3, 250, 100, '75%');
export const grhino4 = () => againstGrhino(4, 1000, 20, '50%');

const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Every fourth of the varied openings, from none of which the trainer learns. */
const quarterOfOpenings = (first) =>
  source.OPENINGS[8]
    .match(/\S+/g)
    .filter((_, index) => index % 4 === first)
    .map((transcript) => transcript.match(/../g));

const WEIGHTS_MS = 20;

/** The same search for the same time, with the large weights and with the small. */
export async function weights() {
  const large = ours(topLevel(WEIGHTS_MS));
  const small = ours({ level: 6, timeMs: WEIGHTS_MS }, source.createEngine(source.tables));
  const margins = [];
  for (const opening of quarterOfOpenings(1)) {
    margins.push(...(await playBothColours(large, small, opening, {}, margins.length)));
  }
  report(`The large weights against the small, ${WEIGHTS_MS} ms a move`, sumUp(margins, large));
}

/** Where our time limit starts, and over how many openings a gap in CPU time is made up. */
const FIRST_LIMIT_MS = 150;
const CATCH_UP_OPENINGS = 5;

/**
 * Egaroucid searches to a depth, however long that takes. So after each opening our limit for a
 * move is set anew, to keep the two sides' CPU times level. REVERSI_LOG names a file for each result.
 */
export async function egaroucid() {
  const peer = await startEgaroucid(12);
  if (!peer) return;
  const effort = topLevel(FIRST_LIMIT_MS);
  const players = [ours(effort), timed(peer.choose)];
  const spent = () => players.map(({ times }) => total(times));
  const margins = [];
  const limits = [];
  for (const opening of quarterOfOpenings(0)) {
    const pair = await playBothColours(...players, opening, {}, margins.length);
    margins.push(...pair);
    limits.push(effort.timeMs);
    const [ourMs, theirMs] = spent();
    if (process.env.REVERSI_LOG) {
      const line = JSON.stringify({
        opening,
        margins: pair,
        limitMs: effort.timeMs,
        ourMs,
        theirMs,
      });
      appendFileSync(process.env.REVERSI_LOG, `${line}\n`);
    }
    const nextMs = theirMs / limits.length + (theirMs - ourMs) / CATCH_UP_OPENINGS;
    effort.timeMs = Math.max(1, (nextMs * total(limits)) / ourMs);
  }
  report('Level 6 against Egaroucid for Web level 12', sumUp(margins, players[0]), '55%');
  report('CPU time, ours and its', spent().map(seconds).join(' and '), 'equal');
  report('Our mean limit for a move', `${mean(limits).toFixed(0)} ms`);
}

/** Levels 1 to 5 in every game. Level 1 meets a player who moves at random. */
export async function ladder() {
  for (const options of [{}, { size: 6 }, { size: 10 }, { rules: 'free' }]) {
    const { variant } = reversi(options);
    const random = randomFor('aimless');
    for (let level = 1; level <= 5; level++) {
      const aimless = { choose: (game) => pick(game.legalMoves(), random) };
      const below = level > 1 ? ours({ level: level - 1 }) : aimless;
      const count = variant ? (level === 5 ? 20 : 100) : level === 5 ? 100 : 200;
      report(
        `Level ${level} against ${level > 1 ? level - 1 : 'random moves'}, ${variant || '8x8'}`,
        await playMatch(ours({ level }), below, count, options),
        level > 1 ? '70% won' : undefined,
      );
    }
  }
}

export async function top() {
  const result = await playMatch(ours(topLevel(100)), ours({ level: 5 }), 20);
  report('Level 6 at 100 ms a move against level 5, 8x8', result, '70% won');
}
