import { MAX_DEPTH, MAX_DOCUMENT_TEXT } from '../../../src/core/limits.js';
import { isRecord, messageOf } from '../../../src/core/values.js';
import { hash } from '../hash.js';
import { refuseReplay } from '../http-refusal.js';

/** A replay as it was sent, still unchecked. Its hash is the same however its fields were ordered. */
export interface SentReplay {
  text: string;
  hash: string;
}

function inOrder(value: unknown, depth: number): unknown {
  if (depth > MAX_DEPTH)
    throw refuseReplay('malformed', `The replay is nested more than ${MAX_DEPTH} levels deep.`);
  if (Array.isArray(value)) return value.map((item) => inOrder(item, depth + 1));
  if (!isRecord(value)) return value;
  const names = Object.keys(value).sort();
  return Object.fromEntries(names.map((name) => [name, inOrder(value[name], depth + 1)]));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw refuseReplay('malformed', `The replay is not valid JSON: ${messageOf(error)}`);
  }
}

/** Like `verifyReplay`, it takes an object or JSON text. */
export function readSentReplay(input: unknown): SentReplay {
  const text = JSON.stringify(inOrder(typeof input === 'string' ? parsed(input) : input, 0));
  if (text.length > MAX_DOCUMENT_TEXT) {
    const most = MAX_DOCUMENT_TEXT.toLocaleString('en');
    throw refuseReplay('too-large', `The replay is over the limit of ${most} characters.`);
  }
  return { text, hash: hash(text) };
}
