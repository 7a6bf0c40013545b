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

describe('addresses as the web writes them', () => {
  const faces = (written) => [...read(written).values()].map(({ src, text }) => src || `"${text}"`);

  describe.each([
    ['/bun.png?auto=format,compress', '/roll.png?auto=format,compress'],
    ['bun.png?rect=0,0,200,200&w=90', 'img/roll.png?rect=0,0,200,200'],
    ['/cdn-cgi/image/width=200,quality=80/bun.png', '/cdn-cgi/image/w=2,q=8,f=auto/roll.png'],
    ['img/w_90,h_90/bun.png', 'https://a.example/fetch/w_90,h_90/https://b.example/roll.png'],
    ['/_next/image?url=%2Fbun.png&w=256', '/_next/image?url=%2Fimg%2Froll.png&w=256'],
    ['https://host/bun?w=200', '//host/photos/roll'],
    ['https://host/bun.png?w=1&amp;h=2', '/picture.php?id=roll'],
  ])('%s', (...addresses) => {
    it.each([', ', ',', '; ', ' ', '\n', ',\n', '\t'])('is one picture before %j', (between) => {
      expect(faces(addresses.join(between))).toEqual(addresses);
      expect(labels(addresses.join(between))).toEqual({ 2: 'bun', 4: 'roll' });
    });
  });

  it.each([
    ['/bun.png,tea,/roll.png', ['/bun.png', '"tea"', '/roll.png']],
    ['/bun.png?v=1,Tea,🍓', ['/bun.png?v=1', '"Tea"', '"🍓"']],
    ['https://host/photo-12,tea', ['https://host/photo-12', '"tea"']],
    ['data:image/svg+xml;utf8,%3Csvg%2F%3E,tea', ['data:image/svg+xml;utf8,%3Csvg%2F%3E', '"tea"']],
    ['1/2,1/4,and/or,/th/,/s,Why?', ['"1/2"', '"1/4"', '"and/or"', '"/th/"', '"/s"', '"Why?"']],
  ])('leave the texts in %j', (written, wanted) => expect(faces(written)).toEqual(wanted));

  it('may be a text, if it is given as one', () => {
    expect(faces('[{ "text": "https://host/" }]')).toEqual(['"https://host/"']);
  });
});

describe('a line above the faces', () => {
  it.each([
    'Our products:\nbun.png\nroll.png',
    '# Faces\r\nbun, roll',
    'Our products\n\nbun\nroll',
    'Our products\n\nbun.png, roll.png',
    'Our products\n- bun\n- roll',
    'Our products\n["bun", "roll"]',
  ])('is dropped in %j', (faces) => expect(labels(faces)).toEqual({ 2: 'bun', 4: 'roll' }));

  it.each(['Our products\nbun.png\nroll.png', 'Fruit\n🍓\n🍒', 'Our products\nbun, roll'])(
    'is asked about in %j',
    (faces) => expect(() => read(faces)).toThrow(/first line, ".*", looks like a title/),
  );

  it.each(['"Tea"\nbun.png\nroll.png', 'Tea\nbun\nroll.png', 'Tea,\nbun.png,\nroll.png'])(
    'is a face in %j',
    (faces) => expect(labels(faces)).toEqual({ 2: 'Tea', 4: 'bun', 8: 'roll' }),
  );
});
