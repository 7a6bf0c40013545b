import { describe, expect, it } from 'vitest';
import { parseOption } from '../../../src/core/option.ts';
import { facesOption } from '../../../src/games/triple-tiles/view/faces.ts';

const read = (faces) => parseOption('faces', facesOption(3), faces).map(({ text }) => text);

describe('a plain list of faces', () => {
  it.each([
    'Green tea, Cake, Jam',
    'Green tea\tCake\tJam',
    'Green tea\tCake\t\tJam\t\r\n',
    '\n\t\tGreen tea,\tCake,\n\t\tJam\n\t',
    'Green tea\rCake\rJam',
    'Green tea；Cake；Jam',
    '| Green tea | Cake | Jam |',
    '"Green tea", "Cake", "Jam"',
    '"Green tea" "Cake" Jam',
    '"Green tea"\t"Cake"\t"Jam"',
    "'Green tea','Cake','Jam',",
    '“Green tea”, ‘Cake’, „Jam“',
    '「Green tea」、「Cake」、«Jam»',
    '- Green tea\n- Cake\n- Jam',
    '1. Green tea\r\n2. Cake\r\n3. Jam',
    '```text\nGreen tea, \u200bCake, Jam\n```',
  ])('is read from %j', (faces) => expect(read(faces)).toEqual(['Green tea', 'Cake', 'Jam']));

  it.each([
    ['Tea, green\tCake\tJam', ['Tea, green', 'Cake', 'Jam']],
    ['"Tea, green" Cake Jam', ['Tea, green', 'Cake', 'Jam']],
    ['"7"" single", 12", "Best" tea', ['7" single', '12"', '"Best" tea']],
    ["'Tom's', '90s, Rock 'n' roll", ["Tom's", "'90s", "Rock 'n' roll"]],
    ['| - "', ['|', '-', '"']],
    ['a|b, c|d, e', ['a|b', 'c|d', 'e']],
    ['👩‍🍳 🍰 🍓', ['👩‍🍳', '🍰', '🍓']],
  ])('keeps the marks that belong to a face in %j', (faces, texts) => {
    expect(read(faces)).toEqual(texts);
  });

  it.each([
    ['"Tea", "Cake, "Jam"', /Cake" has no closing quote/],
    ['"Tea, Cake, Jam"', /too few faces: 1 for 3/],
    [`a${'\u0301'.repeat(201)} b c`, /200 accents in a row/],
  ])('is refused with the cause, case %#', (faces, cause) => {
    expect(() => read(faces)).toThrow(cause);
  });
});
