import type { z } from 'zod';
import { quote } from '../../../src/core/values.js';

/** Something wrong at a place in the config. */
export class Fault extends Error {
  constructor(
    readonly path: readonly PropertyKey[],
    readonly problem: string,
  ) {
    super(faultAt(path, problem));
  }
}

/** One line that names the place of a fault: its board, if it has one, and its field. */
function faultAt(path: readonly PropertyKey[], problem: string): string {
  const isOfBoard = path[0] === 'boards' && path.length > 1;
  const field = path
    .slice(isOfBoard ? 2 : 0)
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .slice(1);
  const places = [isOfBoard && `board ${quote(path[1])}`, field && `field ${field}`];
  return `${places.filter(Boolean).join(', ') || 'the whole file'}: ${problem}`;
}

export function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const { path, message, input } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(
      (key) => new Fault([...path, key], `there is no such field. The fields are ${message}.`),
    );
  }
  const found = input === undefined ? 'but it is missing' : `not ${quote(input)}`;
  return [new Fault(path, `it must be ${message}, ${found}.`)];
}
