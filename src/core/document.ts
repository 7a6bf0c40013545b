import { MAX_DEPTH, MAX_DOCUMENT_TEXT, MAX_MOVES } from './limits.js';
import { Refusal } from './refusal.js';
import { isCount, isRecord, messageOf, quote } from './values.js';

/** Takes a replay or save as JSON text or as an object, and gives a private copy of it. */
export function readDocument(kind: string, input: unknown): Record<string, unknown> {
  let document: unknown;
  if (isRecord(input)) checkMoveCount(kind, input.moves);
  try {
    checkDepth(kind, input, 0);
    const text = typeof input === 'string' ? input : (JSON.stringify(input) ?? '');
    if (text.length > MAX_DOCUMENT_TEXT) {
      throw new Refusal('too-large', `The ${kind} is over the limit of 5 MB.`);
    }
    if (!text.trim()) throw new Refusal('malformed', `The ${kind} is empty.`);
    document = JSON.parse(text.trim());
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed', `The ${kind} is not valid JSON: ${messageOf(error)}`);
  }
  if (!isRecord(document)) throw new Refusal('malformed', `The ${kind} is not a JSON object.`);
  checkMoveCount(kind, document.moves);
  return document;
}

/** `JSON.stringify` looks for a cycle at every level, which takes seconds in a deep value. */
function checkDepth(kind: string, value: unknown, depth: number): void {
  if (
    typeof value !== 'object' ||
    !value ||
    typeof (value as { toJSON?: unknown }).toJSON === 'function'
  )
    return;
  if (depth === MAX_DEPTH) {
    throw new Refusal('malformed', `The ${kind} is nested more than ${MAX_DEPTH} levels deep.`);
  }
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    checkDepth(kind, part, depth + 1);
  }
}

function checkMoveCount(kind: string, moves: unknown): void {
  if (Array.isArray(moves) && moves.length > MAX_MOVES) {
    throw new Refusal('too-large', `The ${kind} is over the limit of 500,000 moves.`);
  }
}

/** Refuses a version number that is missing, or above the newest that this release knows. */
export function checkVersion(kind: string, field: string, found: unknown, newest: number): void {
  if (!isCount(found) || found === 0) {
    throw new Refusal('malformed', `The ${kind} has no valid ${field}: found ${quote(found)}.`);
  }
  if (found > newest) {
    throw new Refusal(
      'unsupported-version',
      `The ${kind} is from a newer release: its ${field} is ${found}, and this one knows ${newest}.`,
    );
  }
}
