import type { GameTypes } from '../../core/rules.js';
import type { ElementContext, Feature, FeatureSpec, GameContext } from '../../element/context.js';
import { hasFocus } from '../../element/shell.js';
import { MUTED_ICON, SOUND_ICON } from '../../element/frame/icons.js';
import type { Tool } from '../../element/frame/tool.js';
import { elementSettings } from '../../element/planner.js';
import type { Change } from '../../runtime/session.js';
import { onDemand } from '../on-demand.js';
import { gestures, listenForGestures } from '../../platform/audio/gestures.js';
import { chooseMuted, followMuteChoice, restoreMuteChoice } from './mute.js';
import { soundSettings } from './settings.js';

function create<T extends GameTypes>({
  read,
  set,
  text,
  update,
  add,
}: ElementContext<T>): Feature<T> {
  const setMuted = (isMuted: boolean): void => set('muted', isMuted);
  const mayUseStorage = (): boolean => !read(elementSettings).noSave;
  let isRestored = false;
  let isPlayed = false;

  function isWanted(context: GameContext<T>, change: Change<T> | undefined): boolean {
    const { sound, muted } = read(soundSettings);
    isPlayed ||= change?.by === 'player';
    // A greeting and music do not wait for the first move.
    const isGreeted = /music|voice/.test(sound) && hasFocus(context);
    return (
      gestures.hasHadOne && !muted && sound !== '' && (isPlayed || isGreeted || !!change?.before)
    );
  }
  add(
    onDemand<T>(add, {
      isWanted,
      isOptional: true,
      load: () => import('./game-sounds.js').then(({ gameSounds }) => gameSounds),
    }),
  );

  return {
    plan(plan) {
      // Only now is it known whether storage may be used.
      if (!isRestored) void restoreMuteChoice(setMuted, mayUseStorage());
      isRestored = true;
      return plan;
    },
    connected(signal) {
      listenForGestures(signal, update);
      followMuteChoice(setMuted, signal);
    },
    tools(usual) {
      const { sound, muted } = read(soundSettings);
      const mute: Tool = {
        part: 'mute',
        label: text('mute'),
        icon: muted ? MUTED_ICON : SOUND_ICON,
        pressed: muted,
        action: () => chooseMuted(!muted, mayUseStorage()),
      };
      return usual.flatMap((tool) => (sound && tool.part === 'new-game' ? [mute, tool] : tool));
    },
  };
}

/** @csspart mute - The mute button. */
export function sound<T extends GameTypes>(): FeatureSpec<T, typeof soundSettings> {
  return { settings: soundSettings, create };
}
