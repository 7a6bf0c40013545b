import { quote } from '../../../core/values.js';
import type { Colour } from '../board.js';
import { PASS, type WrittenMove } from './record.js';

const TOKENS = {
  tag: /\[\w+\s+"(?:[^"\\\n]|\\.)*"\s*\]/,
  comment: /\{[^{}]*\}/,
  // A number may follow a square directly only with its full stop: d62.c3 is d6, 2., c3.
  square: /[a-j](?:10|[1-9])(?=\D|$|\d+\.\s*[a-jp-])/,
  pass: /pass|p[as]|--+/,
  colour: /black|white|[bw](?![a-z\d])/,
  result: /1\/2-1\/2|\d{1,3} ?- ?\d{1,3}|\*/,
  number: /\d{1,3}(?:\.+|\)|(?=[\s,;:|]))/,
  gap: /[\s,;:|/=>→、"'.]+|-/,
};

type Kind = keyof typeof TOKENS;

const KINDS = Object.keys(TOKENS) as Kind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${TOKENS[kind].source})`).join('|'), 'iy');

function* tokensOf(text: string): Generator<[Kind | 'unknown', string]> {
  for (let offset = 0; offset < text.length;) {
    TOKEN.lastIndex = offset;
    const match = TOKEN.exec(text);
    if (!match) return yield ['unknown', /^\S{1,16}/.exec(text.slice(offset))![0]];
    offset += match[0].length;
    const kind = KINDS.find((_, index) => match[index + 1] !== undefined)!;
    if (kind !== 'gap' && kind !== 'comment') yield [kind, match[0].toLowerCase()];
  }
}

/**
 * Numbers may count moves or pairs, so only their order is checked. One with no full stop could
 * be a square that has lost its letter, and so must count up from 1.
 */
function isNextNumber(written: string, previous: number): boolean {
  const step = parseInt(written) - previous;
  if (/\d$/.test(written)) return step === 1 || (step === 2 && previous > 0);
  return step > 0 || (step === 0 && written.endsWith('..'));
}

/** Reads a list of moves, with whatever numbers, colours, passes, tags and result go with it. */
export function readTranscript(text: string): WrittenMove[] {
  const moves: WrittenMove[] = [];
  let colour: Colour | undefined;
  let number = 0;
  let hasEnded = false;
  for (const [kind, token] of tokensOf(text)) {
    const refuse = (problem: string): Error => {
      const count = moves.filter(({ square }) => square !== PASS).length;
      return Error(`${quote(token)} ${count ? `after move ${count}` : 'at the start'} ${problem}`);
    };
    if (kind === 'unknown') {
      throw refuse(token[0] === '(' ? 'starts a variation, which is not read' : 'is not a move');
    }
    if (kind === 'tag' && moves.length > 0) throw refuse('starts a second game');
    if (hasEnded) throw refuse('comes after the result');
    if (colour && kind !== 'square' && kind !== 'pass') throw refuse(`is not a move for ${colour}`);

    if (kind === 'tag' && /^\[(fen|position|board)\s+"[^"]{12}/.test(token)) {
      throw refuse('sets up a position, which must be given as a board string');
    } else if (kind === 'number') {
      if (!isNextNumber(token, number)) throw refuse('is not the number of the next move');
      number = parseInt(token);
    } else if (kind === 'result') {
      hasEnded = true;
    } else if (kind === 'colour') {
      colour = token[0] === 'b' ? 'black' : 'white';
    } else if (kind !== 'tag') {
      moves.push({ square: kind === 'pass' ? PASS : token, colour });
      colour = undefined;
    }
  }
  if (colour) throw Error(`it ends with no move for ${colour}`);
  return moves;
}
