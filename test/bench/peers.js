import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/**
 * The path of a file in another project's repository, or none, with a message, where it is absent.
 * PEERS names the folder that holds their clones.
 */
export function peerFile(repository, file) {
  const clone = repository.split('/')[1];
  const path = process.env.PEERS && resolve(process.env.PEERS, clone, file);
  if (path && existsSync(path)) return path;
  console.warn(`Skipped: set PEERS to a folder that holds a clone of ${repository}, with ${file}.`);
  return undefined;
}
