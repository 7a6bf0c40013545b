import { describe, expect, it } from 'vitest';
import { parseOption } from '../../src/core/option.ts';
import { facesByValue } from '../../src/features/faces/faces-by-value.ts';
import { facesOption } from '../../src/games/triple-tiles/view/faces.ts';

const read = (faces, smallest = 2) => parseOption('faces', facesByValue(smallest), faces);
const labels = (...given) =>
  Object.fromEntries([...read(...given)].map(([value, { label }]) => [value, label]));

describe('faces by value', () => {
  it.each([
    'bun.png, roll.png',
    'bun.png roll.png',
    '["bun.png", "roll.png"]',
    '{ 4: "roll.png", 2: "bun.png", }',
    'https://a.example/w_90,h_90/bun.png,https://a.example/w_90,h_90/roll.png',
    ['bun', { src: 'a', label: 'roll' }],
    { 2: { text: 'B', label: 'bun' }, 4: { src: 'roll.png' } },
  ])('are read from %j', (faces) => expect(labels(faces)).toEqual({ 2: 'bun', 4: 'roll' }));

  it('count from the smallest value, and may have gaps', () => {
    expect(labels(['a', null, '', 'b'], 8)).toEqual({ 8: 'a', 64: 'b' });
    expect(labels({ '2,048': 'a' }, 8)).toEqual({ 2048: 'a' });
  });

  it.each([
    [{ 3: 'a' }, /"3" is no value/],
    [{ bun: 'a' }, /"bun" is no value/],
    ['a.png, b.png, a.png', /2 and 8 have the same face/],
    [['a', {}], /face of 4 has neither/],
    [Array.from({ length: 101 }, (_, at) => at), /limit of 100 faces/],
    [7, /must be a list, or an object by value/],
  ])('are refused with the cause, case %#', (faces, cause) => {
    expect(() => read(faces)).toThrow(cause);
  });
});

describe.each([
  ['a value', (face) => read([face]).get(2), '2'],
  ['a kind of tile', (face) => parseOption('faces', facesOption(1), [face])[0], '1'],
])('a bare string as the face of %s', (_, readOne, number) => {
  it.each([
    ['img/cinnamon-bun@2x.PNG?v=3', 'cinnamon bun'],
    ['https://a.example/caf%C3%A9_noir.webp#top', 'café noir'],
    ['100%.svg', '100%'],
    ['cafe\u0301.jpeg', 'café'],
    ['data:image/png;base64,AAAA', number],
  ])('is a picture if it is %j', (src, label) => {
    expect(readOne(src)).toMatchObject({ src, text: '', label });
  });

  it.each(['png', '.png', 'Node.js', 'a.png and more'])('is text if it is %j', (text) => {
    expect(readOne(text)).toMatchObject({ src: '', text, label: text });
  });
});
