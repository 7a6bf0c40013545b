// The 2048 AI beside ziap/2048-ai, on the same trials. Takes about twenty minutes.
import { finish } from '../../tools/finish-search.js';
import { loadSource } from '../../tools/load-source.js';
import { GOALS, runTrial, trialsOf } from './2048-ai-trials.js';
import { loadZiap } from './2048-ai-ziap.js';
import { cpuClock, mean, report } from './report.js';

const TIME_MS = 10;
/** Each game gives a trial for each goal. Choose weights and margins on other seeds than these. */
const GAME_SEEDS = Array.from({ length: 100 }, (_, index) => `bench-${index}`);

const { createEngine } = await loadSource('src/games/2048/ai/engine.ts');

function reportSide(name, results) {
  const reached = (some) => `${some.filter((one) => one.reached).length} of ${some.length}`;
  const byGoal = GOALS.map(
    (goal) => `${goal} in ${reached(results.filter((one) => one.goal === goal))}`,
  );
  const msPerMove = mean(results.map((one) => one.cpuMs)) / mean(results.map((one) => one.moves));
  report(name, `${reached(results)} (${byGoal.join(', ')}), ${msPerMove.toFixed(1)} CPU ms a move`);
}

function compareWith(ziap) {
  const engine = createEngine();
  const suggest = (board) =>
    finish(engine.suggest({ board, startValue: 2, timeMs: TIME_MS }, cpuClock));
  const trials = GAME_SEEDS.flatMap(trialsOf);
  const [ours, theirs] = [suggest, ziap].map((choose) =>
    trials.map((trial) => ({ ...trial, ...runTrial(choose, trial) })),
  );
  reportSide(`Ours at ${TIME_MS} ms`, ours);
  reportSide('ziap/2048-ai', theirs);
  const alone = (side, other) =>
    side.filter(({ reached }, index) => reached && !other[index].reached).length;
  report('Reached by one side alone', `ours ${alone(ours, theirs)}, theirs ${alone(theirs, ours)}`);
}

const ziap = await loadZiap();
if (ziap) compareWith(ziap);
