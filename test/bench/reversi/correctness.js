import { finish } from '../../../tools/finish-search.js';
import {
  perftOfPosition,
  perftOfRules,
  problemOf,
  requestOf,
} from '../../games/reversi/support.js';
import { report } from '../report.js';
import { clock, engine, referenceLines, reversi, seconds, source } from './setup.js';

/** The game's rules build a whole state for each move, so they stop well short of the engine. */
const RULES_DEPTH = 9;

export function perft() {
  const rows = referenceLines('perft');
  const weights = finish(source.unpackTables(source.tables));
  for (const size of new Set(rows.map((row) => row.size))) {
    const wanted = rows.filter((row) => row.size === size).map((row) => row.strict);
    const agreement = (counts) =>
      `${counts.filter((count, ply) => count === wanted[ply]).length} of ${counts.length} depths`;
    const game = reversi({ size });
    const position =
      size === 8 ? new source.PatternPosition(weights) : new source.MailboxPosition(size, false);
    position.load(source.cellsOf(requestOf(game)));
    report(`Perft ${size}x${size}, rules`, agreement(perftOfRules(game, RULES_DEPTH)), 'all');
    report(
      `Perft ${size}x${size}, engine`,
      agreement(perftOfPosition(position, wanted.length)),
      'all',
    );
  }
}

export function games() {
  const records = referenceLines('games');
  const right = records.filter(({ moves, black, white }) => {
    const { turn, discs } = reversi({ moves }).state;
    return turn === null && discs.black === black && discs.white === white;
  });
  if (records.length > 0) report('Tournament games', `${right.length} of ${records.length}`, 'all');
}

function solveAll(what, problems, target) {
  if (problems.length === 0) return;
  const start = clock();
  const right = problems.filter((problem) => {
    const { move, score } = finish(engine.solve(problemOf(problem), clock));
    return score === problem.score && problem.best.includes(move);
  });
  report(
    what,
    `${right.length} of ${problems.length} exact in ${seconds(clock() - start)}`,
    target,
  );
}

export function ffo() {
  solveAll('FFO 1 to 19', referenceLines('ffo-1-19'), '1.5 s');
  solveAll('FFO 40', referenceLines('ffo-40-59').slice(0, 1), '6 s');
  solveAll('FFO 20 to 39', referenceLines('ffo-20-39'));
}
