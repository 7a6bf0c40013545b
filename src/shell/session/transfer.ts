// Fetched when a save is first exported or imported.
import type { GameTypes } from '../../core/rules.js';
import { saveRun } from '../../core/run.js';
import { SAVE_VERSION } from '../../core/save-records.js';
import type { GameHost } from '../game-host.js';

export async function exportSave<T extends GameTypes>(host: GameHost<T, never>): Promise<string> {
  while (!host.game) await host.ready;
  const { game, best, session } = host;
  return JSON.stringify({
    version: SAVE_VERSION,
    game: game.id,
    variant: game.variant,
    best,
    ...saveRun(session!.run!),
  });
}

export async function importSave<T extends GameTypes>(
  host: GameHost<T, never>,
  text: string,
): Promise<void> {
  const { readSave } = await host.load(host.code.loadSaveReader());
  while (!host.game) await host.ready;
  const session = host.session!;
  const { run, best } = await readSave(text, session.options);
  if (session !== host.session) throw Error('The settings changed while the save was being read.');
  if (host.isScratch) {
    // The text is sound, and belongs in the player's own save.
    host.leaveScratch!();
    return importSave(host, text);
  }
  if (run && session.best > best) run.facts.scoreToBeat = session.best;
  session.replace(run, best);
}
