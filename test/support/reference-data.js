import { existsSync, readFileSync } from 'node:fs';
import { it } from 'vitest';

/** Results of outside programs. They are not ours to commit, so they lie beside the checkout. */
const FOLDER = new URL('../../../shared/data/', import.meta.url);

export function readReference(path) {
  const file = new URL(path, FOLDER);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A test that needs a reference file, and skips with a message where there is none. */
export function itWithReference(path, name, test, timeout) {
  it(
    name,
    ({ skip }) => {
      const text = readReference(path);
      if (text === undefined) {
        console.warn(`Skipped "${name}": the reference file ${path} is absent.`);
        skip();
      }
      return test(text);
    },
    timeout,
  );
}
