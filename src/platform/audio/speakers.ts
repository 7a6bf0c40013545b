import { pageWide } from '../page-wide.js';
import { NOTES, type Effect, type VoiceCue } from './cues.js';
import { createOutput, OPENING_SECONDS, playNotes } from './synth.js';

const GESTURES = ['pointerup', 'keydown'];

/** Acts inside the next gesture, which is when a browser lets a sound start. */
export function atNextGesture(act: () => void): void {
  const heard = new AbortController();
  const once = (): void => {
    heard.abort();
    act();
  };
  for (const type of GESTURES)
    addEventListener(type, once, { capture: true, signal: heard.signal });
}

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

export function synthesise(cue: Effect | VoiceCue, size = 0, delay = 0): Silence {
  const output = speakers();
  const { context } = output;
  const notes = NOTES[cue](size);
  const fader = new GainNode(context);
  fader.connect(output);
  const wait = delay + Math.max(0, OPENING_SECONDS - context.currentTime);
  playNotes(fader, notes, context.currentTime + wait);
  // By the clock, as a context that is suspended would otherwise save its sounds up for later.
  const seconds = wait + Math.max(...notes.map(({ at = 0, length }) => at + length));
  setTimeout(() => fader.disconnect(), 1000 * seconds + 200);
  return () => fader.gain.setTargetAtTime(0, context.currentTime, 0.015);
}

/** Plays a host's recording, or what `instead` plays if it cannot. An audio element needs no CORS. */
export function playRecording(url: string, instead: () => Silence, loop = false): Silence {
  const audio = Object.assign(new Audio(url), { loop });
  let isStopped = false;
  let silenceOther: Silence | undefined;
  function play(): void {
    if (isStopped) return;
    audio.play().catch(({ name }: DOMException) => {
      // Music that is only too early can wait. A cue would come too late.
      if (loop && name === 'NotAllowedError') atNextGesture(play);
      else if (!isStopped) silenceOther = instead();
    });
  }
  play();
  return () => {
    isStopped = true;
    audio.pause();
    silenceOther?.();
  };
}
