import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext, Sound } from '../../element/context.js';
import type { Change } from '../../runtime/session.js';
import { SoundPlayer } from './player.js';
import { soundSettings } from './settings.js';

function usualSound(gain: number): Sound {
  return gain > 0 ? ['merge', Math.floor(Math.log2(gain))] : ['move'];
}

/** Turns a game's changes into sounds. */
export function gameSounds<T extends GameTypes>(context: GameContext<T>): Feature<T> {
  let greetedRun: string | undefined;
  const player = new SoundPlayer(
    context.surface,
    () => {
      const { sound, muted, sounds } = context.read(soundSettings);
      return {
        kinds: sound,
        recordings: sounds,
        language: context.text.tag,
        isHushed: muted || context.isPaused || !context.allows({ kind: 'feedback' }),
        wantsMusic: !context.game.outcome && context.isVisible,
      };
    },
    (load) => context.fetch(load, { isOptional: true }),
  );

  function hear(change: Change<T>): void {
    const { game, facts, view, dialog } = context;
    const { cause, before, won } = change;
    // A page's first game starts before any gesture, so its greeting may come with the first move.
    if (game.moveCount <= 1 && !game.outcome && facts.runId !== greetedRun) {
      greetedRun = facts.runId;
      player.say('start');
    }
    if (change.resumed) return;
    if (cause === 'undo') {
      player.effect('move');
    } else if (before && cause !== 'end') {
      const [cue, size] = view.sound?.(game.state, change) ?? usualSound(game.score - before.score);
      if (cue) player.effect(cue, size);
    }
    if (won || game.outcome) player.effect(won || game.outcome === 'won' ? 'win' : 'game-over');
    if (game.outcome && dialog?.badge) player.say('record');
    else if (game.outcome && game.outcome !== 'won') player.say('end');
  }

  return {
    updated(_, change) {
      if (change && !context.viewing) hear(change);
      player.refresh();
    },
  };
}
