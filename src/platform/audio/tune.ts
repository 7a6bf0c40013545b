import { chime, type Note } from './synth.js';

const BEAT = 60 / 68;
export const BAR_SECONDS = 4 * BEAT;

/** Sixteen bars: a bass note, and three notes above it. */
const CHORDS = [
  [48, 55, 59, 64],
  [45, 55, 60, 64],
  [41, 57, 60, 64],
  [43, 55, 60, 62],
  [48, 55, 59, 64],
  [40, 55, 59, 62],
  [41, 57, 60, 64],
  [43, 55, 59, 62],
  [45, 55, 60, 64],
  [40, 55, 59, 62],
  [41, 57, 60, 64],
  [48, 55, 60, 64],
  [38, 57, 60, 65],
  [41, 57, 60, 62],
  [43, 55, 60, 62],
  [43, 55, 59, 62],
];

/** Two melodies over those chords, in quavers: each digit a note of `SCALE`, each dot a rest. */
const MELODIES = [
  '4..3.4.. 6...4... 3..2.1.. 3....... 4..3.4.. 5...7... 6..4.2.. 3....... ' +
    '6..7.6.. 5...4... 2.3.4.6. 4....... 3..1.3.. 2...1... 0..2.3.. ........',
  '..0.2.4. ....2... ..1.2.4. 3...0... ..4.5.7. ....5... 6.4.2... ..3..... ' +
    '..4...2. ..3...0. 1..2..4. ....5... 6...3... ..2.3... 5...3... 0.......',
].map((melody) => melody.split(' '));
const SCALE = [67, 69, 72, 74, 76, 79, 81, 83];

/** Each time round has its own melody, or none, and its own broken chord: four minutes in all. */
const ROUNDS: { melody?: string[]; ripple: string }[] = [
  { melody: MELODIES[0], ripple: '..1...2.' },
  { melody: MELODIES[1], ripple: '.1...3..' },
  { ripple: '1.2.3.2.' },
  { melody: MELODIES[0], ripple: '.12..32.' },
];

export const BARS = CHORDS.length * ROUNDS.length;

function quavers(pattern: string, play: (digit: number, at: number) => Note[]): Note[] {
  return [...pattern].flatMap((mark, index) =>
    mark === '.' ? [] : play(Number(mark), (index * BEAT) / 2),
  );
}

export function notesOfBar(bar: number): Note[] {
  const place = bar % CHORDS.length;
  const chord = CHORDS[place];
  const { melody, ripple } = ROUNDS[Math.floor(bar / CHORDS.length) % ROUNDS.length];
  return [
    { pitch: chord[0], length: BAR_SECONDS * 1.6, attack: 0.08, volume: 0.05, wave: 'triangle' },
    ...chord
      .slice(1)
      .map((pitch) => ({ pitch, length: BAR_SECONDS * 2, attack: 1.1, volume: 0.018 })),
    ...quavers(ripple, (digit, at) => chime(chord[digit], at, 1.4, 0.026)),
    ...quavers(melody?.[place] ?? '', (digit, at) => [
      ...chime(SCALE[digit], at, 2, 0.042),
      // An echo gives the room some size, far more cheaply than a reverb.
      { pitch: SCALE[digit], at: at + BEAT * 0.75, length: 1.6, volume: 0.01 },
    ]),
  ];
}
