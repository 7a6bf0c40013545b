/** One soft note. Times are in seconds from the start of its cue. */
export interface Note {
  /** A MIDI note number: 69 is 440 Hz. */
  pitch: number;
  at?: number;
  length: number;
  volume: number;
  /** The pitch that it glides to. */
  glide?: number;
  attack?: number;
  wave?: OscillatorType;
}

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Schedules notes. The browser lets each one's nodes go when it has ended. */
export function playNotes(output: AudioNode, notes: readonly Note[], start: number): void {
  const { context } = output;
  for (const { pitch, at = 0, length, volume, glide, attack = 0.006, wave = 'sine' } of notes) {
    const [begin, end] = [start + at, start + at + length];
    const tone = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
    const envelope = new GainNode(context, { gain: 0 });
    if (glide) {
      tone.frequency.setValueAtTime(hertz(pitch), begin);
      tone.frequency.exponentialRampToValueAtTime(hertz(glide), begin + length * 0.7);
    }
    envelope.gain.setValueAtTime(0, begin);
    envelope.gain.linearRampToValueAtTime(volume, begin + attack);
    envelope.gain.exponentialRampToValueAtTime(volume / 200, end);
    tone.connect(envelope).connect(output);
    tone.start(begin);
    tone.stop(end);
  }
}

/** A struck bar, as on a marimba: the note, and a brief overtone two octaves up. */
export function chime(pitch: number, at: number, length: number, volume: number): Note[] {
  return [
    { pitch, at, length, volume },
    { pitch: pitch + 24, at, length: length / 4, volume: volume / 5 },
  ];
}

/** A compressor starts out closed. A sound that came sooner than this would be faint. */
export const OPENING_SECONDS = 0.15;

/** The way to the speakers. However many sounds meet in it, their sum stays below full scale. */
export function createOutput(context: BaseAudioContext): AudioNode {
  const HEADROOM = 8;
  const curve = Float32Array.from(
    { length: 2049 },
    (_, step) => 0.9 * Math.tanh((step / 1024 - 1) * HEADROOM),
  );
  const input = new DynamicsCompressorNode(context, {
    threshold: -14,
    ratio: 12,
    attack: 0.002,
    release: 0.12,
  });
  input
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination);
  return input;
}
