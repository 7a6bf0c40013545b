import { createGame, verifyReplay } from 'arcade-elements/headless';
import { aimingBot, randomBot, seededRandom } from '../games/ball-pool/bots.js';
import { block } from '../games/triple-tiles/players.js';
import { playSome } from '../support/play.js';
import { cpuClock, median, report, whole } from './report.js';

const ROUNDS = 5;
const MEGABYTE = 990_000;

/** The lesser of CPU and wall time: one counts the collector's threads, the other other programs. */
function stopwatch() {
  const [cpu, wall] = [cpuClock(), performance.now()];
  return () => Math.min(cpuClock() - cpu, performance.now() - wall);
}

async function measureOnce(replay) {
  const total = stopwatch();
  let verdict;
  let longest = 0;
  let turn = stopwatch();
  verifyReplay(replay, { options: 'any' }).then((given) => (verdict = given));
  while (!verdict) {
    await new Promise(setImmediate);
    longest = Math.max(longest, turn());
    turn = stopwatch();
  }
  return { verdict, total: total(), longest };
}

async function measure(what, replay) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await measureOnce(replay));
  const [total, longest] = ['total', 'longest'].map((name) =>
    whole(median(rounds.map((round) => round[name]))),
  );
  const answer = rounds[0].verdict.code ?? 'ok';
  report(what, `${answer} in ${total} ms; longest turn ${longest} ms`);
}

function measureGame(what, game) {
  const replay = game.replay();
  const minutes = replay.lastTick ? `, ${(replay.lastTick / 240 / 60).toFixed(1)} minutes` : '';
  return measure(`${what}, ${whole(replay.moves.length)} moves${minutes}`, JSON.stringify(replay));
}

const start = (id, options) => createGame(id, { seed: 'bench', ...options });

for (const [id, options] of [['2048'], ['2048', { size: 12 }], ['race-2048'], ['reversi']]) {
  const game = start(id, options);
  playSome(game, 50_000);
  await measureGame(`${id} ${game.variant}`.trim(), game);
}

for (const [what, options, shuffles] of [
  ['Tiles, level 8', { level: 8 }, 0],
  ['Tiles, a pile of 1,200', { layout: block(1, 1, 1200) }, 0],
  ['The same after 20 shuffles', { layout: block(1, 1, 1200), shuffles: 20 }, 20],
]) {
  const game = start('triple-tiles', options);
  for (let count = 0; count < shuffles; count++) game.play('shuffle');
  for (const pick of game.state.plan) game.play({ pick });
  await measureGame(what, game);
}

for (const [what, bot] of [
  ['The pool, random drops', randomBot],
  ['The pool, aimed drops', aimingBot],
]) {
  const [game, random] = [start('ball-pool'), seededRandom(1)];
  while (game.status === 'playing') {
    game.play({ drop: bot(game.state, random) });
    game.advance(800);
  }
  await measureGame(what, game);
}

const fill = (piece, length) => piece.repeat(length / piece.length);
const crafted = (id, fields, json = '0') =>
  JSON.stringify({ ...start(id).replay(), ...fields }).replace('"JSON"', json);
const withOption = (id, name, text) => crafted(id, { options: { seed: 'a', [name]: text } });
const padded = (json) => crafted('2048', { padding: 'JSON' }, json);
const list = (piece) => `[${fill(`${piece},`, MEGABYTE)}0]`;
const deep = (inside, depth) => '['.repeat(depth) + inside + ']'.repeat(depth);
const accents = (length) => `a${fill('\u0301', length / 2)}${fill('\u0316', length / 2)}`;

for (const [what, replay] of Object.entries({
  'A seed of 99,000 accents': withOption('2048', 'seed', accents(99_000)),
  'A seed of accents in runs of 200': withOption('2048', 'seed', fill(accents(200), 99_000)),
  'A board of commas': withOption('2048', 'board', fill(',', 99_000)),
  'A transcript of 49,000 squares': withOption('reversi', 'moves', fill('a1', 99_000)),
  'A layout of quotes': withOption('triple-tiles', 'layout', `[${fill('“', 99_000)}`),
  '1 MB of moves': crafted('2048', { moves: 'JSON' }, list('"up"').replace(',0]', ']')),
  '1 MB of padding, as text': padded(`"${fill('x', MEGABYTE)}"`),
  '1 MB of padding, as empty objects': padded(list('{}')),
  '1 MB of padding, as lists in lists': padded(deep('', MEGABYTE / 2)),
  '1 MB of empty objects, given parsed': JSON.parse(padded(list('{}'))),
  'A move of 1 MB, 2,000 lists deep': crafted('2048', { moves: ['JSON'] }, deep(list('[]'), 2000)),
})) {
  await measure(what, replay);
}
