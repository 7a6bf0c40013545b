import type { VoiceCue } from './cues.js';
import { JINGLES } from './jingles.js';
import { atNextGesture, playRecording } from './recordings.js';
import { synthesise, type Silence } from './speakers.js';
import { baseOf, onceListed, voiceFor } from './voices.js';

export type Occasion = 'start' | 'end' | 'record';

interface Line {
  cue: VoiceCue;
  language: string;
  text: string;
}

const LINES: Record<Occasion, Line[]> = {
  start: [
    { cue: 'start-en', language: 'en-US', text: 'Game start!' },
    { cue: 'start-zh', language: 'zh-CN', text: '游戏开始了哦！' },
  ],
  end: [
    { cue: 'end-en', language: 'en-US', text: 'Game over…' },
    { cue: 'end-ja', language: 'ja-JP', text: '失敗しました' },
  ],
  record: [{ cue: 'record', language: 'en-US', text: 'New score!' }],
};

/** A jingle waits for the effect that the same moment makes. */
const JINGLE_DELAY: Record<Occasion, number> = { start: 0.1, end: 1.1, record: 1.1 };

let mayNeedGesture = true;

function speak(text: string, voice: SpeechSynthesisVoice): Silence {
  let isSpeaking = true;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onstart = () => (mayNeedGesture = false);
  utterance.onend = utterance.onerror = () => (isSpeaking = false);
  speechSynthesis.speak(utterance);
  // On iOS all speech is silent until something, even nothing, has been said inside a gesture.
  if (mayNeedGesture && text)
    atNextGesture(() => {
      if (mayNeedGesture) speak('', voice);
      mayNeedGesture = false;
    });
  // Cancelling stops the page's own speech too, so it is done only while ours is under way.
  return () => isSpeaking && speechSynthesis.cancel();
}

/** Says a line for an occasion: in the player's language if it can, else any that it can, else a jingle. */
export function say(
  occasion: Occasion,
  language: string,
  recordings: Partial<Record<VoiceCue, string>>,
): Silence {
  const isOwn = (line: Line): number => Number(baseOf(line.language) === baseOf(language));
  const lines = [...LINES[occasion]].sort((one, other) => isOwn(other) - isOwn(one));
  const unrecorded = (choices: Line[]): Silence =>
    onceListed(() => {
      for (const line of choices) {
        const voice = voiceFor(line.language, language);
        if (voice) return speak(line.text, voice);
      }
      return synthesise(JINGLES[choices[0].cue], JINGLE_DELAY[occasion]);
    });
  const recorded = lines.find(({ cue }) => recordings[cue]);
  return recorded
    ? playRecording(recordings[recorded.cue]!, () => unrecorded([recorded]))
    : unrecorded(lines);
}
