import { pageWide } from '../page-wide.js';
import { playRecording } from './recordings.js';
import { speakers, type Silence } from './speakers.js';
import { playNotes } from './synth.js';
import { BAR_SECONDS, notesOfBar } from './tune.js';

/** Who wants music, each with the host's recording or `''` for ours, and the one loop that plays. */
const music = pageWide('music', () => ({
  wishes: new Map<object, string>(),
  playing: undefined as { url: string; silence: Silence } | undefined,
  bar: 0,
}));

const LOOK_AHEAD_SECONDS = 1;

/** Goes on from the bar at which it last stopped. */
function playTune(): Silence {
  const output = speakers();
  const { context } = output;
  const fader = new GainNode(context);
  let nextBarAt = 0;
  const schedule = (): void => {
    nextBarAt = Math.max(nextBarAt, context.currentTime + 0.05);
    if (nextBarAt > context.currentTime + LOOK_AHEAD_SECONDS) return;
    playNotes(fader, notesOfBar(music.bar++), nextBarAt);
    nextBarAt += BAR_SECONDS;
  };
  const timer = setInterval(schedule, 400);
  fader.connect(output);
  schedule();
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.04);
    setTimeout(() => fader.disconnect(), 300);
  };
}

/** Asks for music, or with no `url` withdraws the wish. The first wish that stands is played. */
export function wishForMusic(wisher: object, url: string | undefined): void {
  if (url === undefined) music.wishes.delete(wisher);
  else music.wishes.set(wisher, url);
  const [wanted]: (string | undefined)[] = [...music.wishes.values()];
  if (wanted === music.playing?.url) return;
  music.playing?.silence();
  music.playing = undefined;
  if (wanted === undefined) return;
  music.playing = {
    url: wanted,
    silence: wanted ? playRecording(wanted, playTune, true) : playTune(),
  };
}
