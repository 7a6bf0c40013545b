import { pageWide } from '../page-wide.js';
import { createOutput, OPENING_SECONDS, playNotes, type Note } from './synth.js';

export const GESTURES = ['pointerup', 'keydown'];

/** The page's one audio context. It is made by the first sound, which comes after a gesture. */
export function speakers(): AudioNode {
  const output = pageWide('speakers', () => {
    const context = new AudioContext();
    // Safari lets a suspended or interrupted context resume only inside a gesture.
    for (const type of GESTURES) addEventListener(type, () => wake(context), true);
    return createOutput(context);
  });
  wake(output.context as AudioContext);
  return output;
}

function wake(context: AudioContext): void {
  if (context.state !== 'running') context.resume().catch(() => {});
}

/** Stops a sound that is playing. */
export type Silence = () => void;

export function synthesise(notes: readonly Note[], delay = 0): Silence {
  const output = speakers();
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);
  const wait = delay + Math.max(0, OPENING_SECONDS - context.currentTime);
  playNotes(fader, notes, context.currentTime + wait);
  // By the clock, as a context that is suspended would otherwise save its sounds up for later.
  const seconds = wait + Math.max(...notes.map(({ at = 0, length }) => at + length));
  setTimeout(() => fader.disconnect(), 1000 * seconds + 200);
  return () => fader.gain.setTargetAtTime(0, context.currentTime, 0.015);
}
