import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../../tools/postgres.js';

export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-server-'));
  const postgres = await startPostgres();
  provide('scratch', scratch);
  provide('postgres', postgres.folder);
  return async () => {
    await postgres.remove();
    rmSync(scratch, { recursive: true, force: true });
  };
}
