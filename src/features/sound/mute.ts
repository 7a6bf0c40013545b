import { pageWide } from '../../platform/page-wide.js';
import { readChoice, writeChoice } from '../../platform/storage/choices.js';

type SetMuted = (isMuted: boolean) => void;

const followers = pageWide('mute-followers', () => new Set<SetMuted>());

/** Hears of the player's choice whenever any element on the page takes it. */
export function followMuteChoice(setMuted: SetMuted, signal: AbortSignal): void {
  followers.add(setMuted);
  signal.addEventListener('abort', () => followers.delete(setMuted));
}

/** Takes the player's choice: for the whole page, and for later visits. */
export function chooseMuted(isMuted: boolean, mayUseStorage: boolean): void {
  for (const setMuted of followers) setMuted(isMuted);
  writeChoice('muted', isMuted, mayUseStorage);
}

export async function restoreMuteChoice(setMuted: SetMuted, mayUseStorage: boolean): Promise<void> {
  if ((await readChoice('muted', mayUseStorage)) === true) setMuted(true);
}
