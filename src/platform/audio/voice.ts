import type { VoiceCue } from './cues.js';
import { playRecording, synthesise, type Silence } from './speakers.js';

export type Occasion = 'start' | 'end' | 'record';

interface Line {
  cue: VoiceCue;
  language: string;
  text: string;
}

const LINES: Record<Occasion, Line[]> = {
  start: [
    { cue: 'start-en', language: 'en', text: 'Game start!' },
    { cue: 'start-zh', language: 'zh', text: '游戏开始了哦！' },
  ],
  end: [
    { cue: 'end-en', language: 'en', text: 'Game over…' },
    { cue: 'end-ja', language: 'ja', text: '失敗しました' },
  ],
  record: [{ cue: 'record', language: 'en', text: 'New score!' }],
};

/** A jingle waits for the effect that the same moment makes. */
const JINGLE_DELAY: Record<Occasion, number> = { start: 0.1, end: 1.1, record: 1.1 };

const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0];

/** A remote voice would send the line to someone's server. */
function localVoices(): SpeechSynthesisVoice[] {
  return globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

// Some browsers list their voices only a moment after they are first asked.
localVoices();

function speak(text: string, voice: SpeechSynthesisVoice): Silence {
  let isSpeaking = true;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onend = utterance.onerror = () => (isSpeaking = false);
  speechSynthesis.speak(utterance);
  // Cancelling stops the page's own speech too, so it is done only while ours is under way.
  return () => isSpeaking && speechSynthesis.cancel();
}

/** Says a line for an occasion: in the player's language if it can, else any that it can, else a jingle. */
export function say(
  occasion: Occasion,
  language: string,
  recordings: Partial<Record<VoiceCue, string>>,
): Silence {
  const voices = localVoices();
  const voiceFor = (line: Line): SpeechSynthesisVoice | undefined =>
    voices.find((voice) => baseOf(voice.lang) === line.language);
  const isOwn = (line: Line): number => Number(line.language === baseOf(language));
  const lines = [...LINES[occasion]].sort((one, other) => isOwn(other) - isOwn(one));
  const line = lines.find(({ cue }) => recordings[cue]) ?? lines.find(voiceFor) ?? lines[0];
  const [recording, voice] = [recordings[line.cue], voiceFor(line)];
  const unrecorded = (): Silence =>
    voice ? speak(line.text, voice) : synthesise(line.cue, 0, JINGLE_DELAY[occasion]);
  return recording ? playRecording(recording, unrecorded) : unrecorded();
}
