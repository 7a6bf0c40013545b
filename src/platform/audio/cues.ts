import { chime, type Note } from './synth.js';

export type Effect = 'move' | 'merge' | 'drop' | 'shake' | 'flip' | 'match' | 'win' | 'game-over';

export type VoiceCue = 'start-en' | 'start-zh' | 'end-en' | 'end-ja' | 'record';

export type Cue = Effect | VoiceCue | 'music';

/** Steps up a pentatonic scale, so that any merges that land together sound well together. */
function scaleNote(step: number): number {
  return 60 + 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];
}

export function tune(pitches: number[], gap: number, volume: number, lastLength = 0.7): Note[] {
  return pitches.flatMap((pitch, index) =>
    chime(pitch, index * gap, index === pitches.length - 1 ? lastLength : 0.3, volume),
  );
}

/** Each cue's notes. `size` is how much happened: a merge's rank, the discs turned, a run's length. */
export const NOTES: Record<Effect, (size: number) => Note[]> = {
  move: () => [{ pitch: 57, glide: 50, length: 0.08, volume: 0.16, wave: 'triangle' }],
  merge(size) {
    const pitch = scaleNote(Math.min(size, 16));
    return [
      ...chime(pitch, 0, 0.3, 0.2),
      { pitch: pitch - 12, glide: pitch, length: 0.06, volume: 0.08 },
    ];
  },
  drop: () => [{ pitch: 58, glide: 76, length: 0.13, volume: 0.18 }],
  shake: () =>
    [45, 52, 43, 55, 47, 50].map((pitch, index) => ({
      pitch,
      glide: pitch + 9,
      at: index * 0.19,
      length: 0.26,
      attack: 0.04,
      volume: 0.17,
      wave: 'triangle',
    })),
  flip: (size) => [
    { pitch: 64, glide: 52, length: 0.06, volume: 0.22, wave: 'triangle' },
    ...Array.from({ length: Math.min(size, 6) }, (_, index) => ({
      pitch: scaleNote(7 + index),
      at: 0.12 + index * 0.06,
      length: 0.07,
      volume: 0.1,
    })),
  ],
  match: (size) =>
    tune(
      [0, 2, 3].map((step) => scaleNote(5 + step + Math.min(size, 5))),
      0.06,
      0.13,
      0.35,
    ),
  win: () => [...tune([67, 72, 76, 79, 84], 0.1, 0.14, 1.1), ...chime(60, 0.4, 1.1, 0.1)],
  'game-over': () => tune([67, 64, 60, 57], 0.19, 0.15, 0.9),
};
