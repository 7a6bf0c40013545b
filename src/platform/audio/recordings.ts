import { GESTURES, type Silence } from './speakers.js';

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
