// Neither database can be relied on to fold more than ASCII, so the pattern lists each letter's forms.
import { sql, type RawBuilder } from 'kysely';
import type { Engine } from '../database/tables.js';

/** Latin, Greek, Cyrillic and the other alphabets with accents lie below this. */
const ALPHABETS_END = 0x2000;

/** A stroke is an accent to a reader, though Unicode does not take it off. */
const STROKED: Record<string, string> = { Đ: 'D', Ħ: 'H', Ł: 'L', Ø: 'O' };

function bare(text: string): string {
  const letters = text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return Array.from(letters, (letter) => STROKED[letter] ?? letter).join('');
}

const forms = new Map<string, string>();
for (let point = 0; point < ALPHABETS_END; point++) {
  const letter = String.fromCodePoint(point);
  if (/\p{LC}/u.test(letter)) forms.set(bare(letter), (forms.get(bare(letter)) ?? '') + letter);
}

const SPECIAL = { sqlite: /[*?[]/, postgres: /[$()*+.?[\\\]^{|}]/ };

function patternOf(engine: Engine, sign: string): string {
  if (SPECIAL[engine].test(sign)) return engine === 'sqlite' ? `[${sign}]` : `\\${sign}`;
  if (!/\p{LC}/u.test(sign)) return sign;
  return `[${forms.get(bare(sign)) ?? sign.toLowerCase() + sign.toUpperCase()}]`;
}

/** Whether a column is some text, or holds it, whatever the case and the accents. */
export function foldedMatch(
  engine: Engine,
  column: string,
  how: 'is' | 'holds',
  text: string,
): RawBuilder<boolean> {
  const pattern = [...text].map((sign) => patternOf(engine, sign)).join('');
  const value = sql.ref(column);
  if (engine === 'postgres') return sql`${value} ~ ${how === 'is' ? `^${pattern}$` : pattern}`;
  // SQLite's glob is slow with so many forms, and `like` does as well for a value that is ASCII.
  const plain = bare(text).replace(/[!%_]/g, '!$&');
  return sql`case when length(${value}) = length(cast(${value} as blob))
    then ${value} like ${how === 'is' ? plain : `%${plain}%`} escape '!'
    else ${value} glob ${how === 'is' ? pattern : `*${pattern}*`} end`;
}
