import { normalized } from '../../../core/values.js';
import { readBoardString, startsWithBoard } from './board-string.js';
import { looksLikeGgf, readGgf } from './ggf.js';
import type { GameRecord } from './record.js';
import { readTranscript } from './transcript.js';

/** Undoes what editors, chats and input methods do to plain text. */
function plainText(text: string): string {
  return normalized(text, 'NFKC')
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„]/g, '"')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '')
    .trim();
}

/** A title has a word in it, and nothing that could be part of the game. */
function isTitle(line: string): boolean {
  const hasWord = /(?![xobw])\p{L}\p{L}\p{L}|(?![a-z])\p{L}/iu.test(line);
  return hasWord && !/[a-j]\d|abcdef|black|white|pass|[[({]|[-.xo]{6}/i.test(line);
}

/** Drops title lines, and a label such as "Moves:". */
function withoutHeading(text: string): string {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.trim() && !isTitle(line));
  const body = lines.slice(Math.max(first, 0)).join('\n').trim();
  return body.replace(/^[\p{L} ]{1,30}:/u, (label) => (isTitle(label) ? '' : label)).trim();
}

/** Reads a game in any of the forms that are known, and throws the cause for any other. */
export function readRecord(written: string, needsBoard: boolean): GameRecord {
  const text = withoutHeading(plainText(written));
  if (looksLikeGgf(text)) return readGgf(text);
  if (/^[1-8p]+(\/[1-8p]+){7}\s/i.test(text)) throw Error('FEN is not read: give a board string');
  if (/"\w{1,20}"\s*:/.test(text)) throw Error('JSON is not read: give the moves, such as f5d6c3');
  if (needsBoard || startsWithBoard(text)) {
    const { size, position, rest } = readBoardString(text);
    return { size, position, moves: readTranscript(rest) };
  }
  const moves = readTranscript(text);
  if (moves.length === 0) throw Error('it holds no moves');
  return { moves };
}
