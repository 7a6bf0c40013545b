import { MAX_DOCUMENT_TEXT, MAX_MOVES } from './limits.js';
import { Refusal } from './refusal.js';
import { isCount, isRecord, messageOf, quote } from './values.js';

/** Takes a replay or save as JSON text or as an object, and gives a private copy of it. */
export function readDocument(kind: string, input: unknown): Record<string, unknown> {
  let document: unknown;
  if (isRecord(input)) checkMoveCount(kind, input.moves);
  try {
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
