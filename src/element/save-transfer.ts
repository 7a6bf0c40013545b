// Fetched when a save is first exported or imported.
import { isBetter } from '../core/ranking.js';
import type { GameTypes } from '../core/rules.js';
import { readExportedSave, type Imported } from '../core/save-import.js';
import { SAVE_VERSION } from '../core/save-records.js';
import type { Parts } from './parts.js';
import { addResults, resultsOf } from './statistics/read.js';

export async function exportSave<T extends GameTypes>(parts: Parts<T>): Promise<string> {
  const session = await parts.run.loadedSession();
  const results = await resultsOf(session);
  const { run, best } = session;
  const { id, variant } = run!.game;
  return JSON.stringify({
    version: SAVE_VERSION,
    game: id,
    variant,
    best,
    ...session.saved(),
    // An import works them out as it checks the moves, which it cannot do in real time.
    ...(run!.game.progress.tick === undefined && { checkpoints: undefined }),
    results,
  });
}

export async function importSave<T extends GameTypes>(
  { spec, run, features, services }: Parts<T>,
  text: unknown,
): Promise<void> {
  const own = spec.loadSaveReader && (await services.fetcher.fetchOrReject(spec.loadSaveReader));
  const read = (options: T['options']): Promise<Imported<T>> =>
    readExportedSave(run.definition, own?.reader, options, text);
  await run.loadedSession();
  for (const feature of features.all) await feature.beforeImport?.(read, text);
  const session = await run.loadedSession();
  const imported = await read(session.options);
  if (session !== run.session) throw Error('The settings changed while the save was being read.');
  if (imported.run && isBetter(session.rankBy, session.best, imported.best))
    imported.run.facts.scoreToBeat = session.best;
  session.replace(imported.run, imported.best);
  await addResults(session, imported.results ?? []);
}
