import { quote } from '../../../core/values.js';
import { readBoardString } from './board-string.js';
import { PASS, type GameRecord, type WrittenMove } from './record.js';

/** A game server's archive puts the number of games before them, and a spreadsheet adds quotes. */
const START = /^["']?(?:\d{1,9}\s*)?\(\s*;/;
const PROPERTY = /\s*([a-z]{1,8})\[([^\]]*)\]/giy;

function readMove(name: string, value: string): WrittenMove {
  // An evaluation and a time may follow, after slashes.
  const square = value.split('/')[0].trim().toLowerCase();
  const colour = name === 'B' ? 'black' : 'white';
  if (/^(pa|ps|pass)$/.test(square)) return { square: PASS, colour };
  if (/^[a-j]\d\d?$/.test(square)) return { square, colour };
  throw Error(`${quote(`${name}[${value}]`)} is not a move`);
}

/** The size in a game type such as `8` or `s10r16`. Any with an `a` is won by fewest discs. */
function readType(value: string): number {
  const size = /^[sk]?(6|8|10)(?:[bwk]|r\d*)*$/i.exec(value.trim())?.[1];
  if (!size) throw Error(`the game type ${quote(value)} is not played here`);
  return Number(size);
}

/** Whether a text is meant as GGF, or as SGF, which looks alike. */
export function looksLikeGgf(text: string): boolean {
  return START.test(text) || /\(;\s*GM\[/i.test(text.replace(/\{[^{}]*\}|"[^"\n]*"/g, ''));
}

/** Reads one game in the Generic Game Format. */
export function readGgf(text: string): GameRecord {
  if (!/GM\[(othello|reversi)\]/i.test(text)) {
    throw Error('it has no GM[Othello], so it is not GGF; SGF is not read');
  }
  const record: GameRecord = { moves: [] };
  const setSize = (size: number): void => {
    if ((record.size ??= size) !== size)
      throw Error(`its TY[] and BO[] give two sizes, ${record.size} and ${size}`);
  };
  const start = START.exec(text);
  if (!start)
    throw Error(`the GGF must start with "(;", not ${quote(text.split('(;', 1)[0].trim())}`);
  const body = text.slice(start[0].length);
  let end = 0;
  for (const [whole, written, value] of body.matchAll(PROPERTY)) {
    const name = written.toUpperCase();
    end += whole.length;
    if (name === 'B' || name === 'W') record.moves.push(readMove(name, value));
    if (name === 'TY') setSize(readType(value));
    if (name === 'BO') {
      const { size, position, rest } = readBoardString(value.replace(/^\s*(6|8|10)\s/, ''));
      if (rest.trim()) throw Error(`${quote(rest)} follows the side to move in BO[]`);
      setSize(size);
      record.position = position;
    }
  }
  const rest = body.slice(end).trim();
  if (/^;\s*\)["']?$/.test(rest)) return record;
  if (/^;\s*\)["']?\s*["']?(?:\d+\s*)?\(\s*;/.test(rest))
    throw Error('it holds more than one game');
  throw Error(`the GGF must end with ";)"${rest && `, not ${quote(rest)}`}`);
}
