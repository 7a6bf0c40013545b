const LONGEST = 24;

/** Control characters, and those that turn the text after them round. */
const UNSEEN = /[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** A name in any script, tidied, and cut between whole characters. */
export function cleanName(input: unknown): string {
  const text = typeof input === 'string' || typeof input === 'number' ? String(input) : '';
  const name = text.slice(0, 400).replace(/\s+/g, ' ').replace(UNSEEN, '').normalize().trim();
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return characters.slice(0, LONGEST).join('').trim();
}
