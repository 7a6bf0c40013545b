import { usesLeft } from '../../../core/option.js';
import type { GameContext } from '../../../element/context.js';
import { toolbarPart } from '../../../element/shell.js';
import type { Tool } from '../../../element/frame/tool.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import { FrameLoop } from '../../../platform/frame-loop.js';
import type { Control } from '../../../platform/input/source.js';
import { mayAnimate } from '../../../platform/media.js';
import { COOLDOWN_TICKS, TICKS_A_SECOND } from '../measures.js';
import { canDrop, canShake, withinWalls, type Types } from '../rules.js';
import { isAtRest } from '../simulation.js';
import type { PoolState } from '../state.js';
import { describeAim } from './describe.js';
import { Gestures } from './gestures.js';
import { Helm } from './helm.js';
import type { PoolLook } from './look.js';
import { dangerOf, mergedSince } from './survey.js';
import { Tank } from './tank.js';
import { poolWords, secondsToShake } from './words.js';

const SHAKE_ICON = 'M9.5 4.5l8 2.2-3.4 12.8-8-2.2zM4.5 7 3 12.5M21 11.5 19.5 17';

const WAYS: Partial<Record<Control, number>> = { left: -1, right: 1 };

const isInDanger = (state: PoolState): boolean => dangerOf(state) >= TICKS_A_SECOND / 4;

/** Steers the submarine, lets time pass, and shows the pool. */
export function view(context: GameContext<Types>): ViewWithLook<Types, PoolLook> {
  const { surface, text } = context;
  const look: PoolLook = { nameOf: String };
  const tank = new Tank(surface, look);
  const helm = new Helm();
  const loop = new FrameLoop(frame);
  const gestures = new Gestures(surface, {
    isInPlay: () => context.isInPlay,
    canShake: () => canShake(context.game.state, context.options),
    aim(share) {
      helm.aim(share);
      loop.start();
    },
    drop: () => press('confirm'),
    shake: () => press('special'),
  });
  /** Where the player last asked for a drop while the submarine was reloading. */
  let waitingDrop: number | undefined;
  // A key that is let go elsewhere is never heard of again.
  surface.addEventListener('blur', () => helm.release());

  const aimX = (): number => withinWalls(context.game.state, helm.share * context.game.state.width);
  const isRunning = (): boolean => context.isInPlay && context.isVisible;
  const isTimePassing = (): boolean =>
    !isAtRest(context.game.state) && context.allows({ kind: 'time' });
  const isBusy = (): boolean =>
    isTimePassing() || helm.isSteering || gestures.isHolding || tank.isBusy(helm.facing);

  function press(control: Control): boolean {
    const { state } = context.game;
    const way = WAYS[control];
    if (way) {
      // From the edge, the first step starts at the wall that the ball touches.
      helm.share = aimX() / state.width;
      helm.hold(way);
      loop.start();
      return true;
    }
    if (control === 'up') return false;
    if (control === 'special') return context.play('shake');
    const drop = Math.round(aimX() * 10) / 10;
    waitingDrop = state.reloading > 0 && state.shaking === 0 ? drop : undefined;
    return context.play({ drop });
  }

  function frame(ms: number): boolean {
    if (!context.viewing && !isRunning()) return false;
    tank.passTime(ms, helm.facing);
    if (!context.viewing) passTime(ms);
    paint();
    return context.viewing ? tank.isBusy(helm.facing) : isBusy();
  }

  function passTime(ms: number): void {
    const { game } = context;
    const before = game.state;
    helm.passTime(ms);
    gestures.passTime(ms);
    context.advance(ms);
    // A listener may have changed anything by now.
    if (game !== context.game || context.isLoading) return;

    const { state } = game;
    if (state.unrest === 0 && before.unrest > 0) {
      context.save();
      context.update();
    }
    if (isInDanger(state) && !isInDanger(before)) context.announce(text('danger'));
    if (secondsToShake(state) !== secondsToShake(before)) context.update();
    const drop = waitingDrop;
    if (drop === undefined || !canDrop(state)) return;
    waitingDrop = undefined;
    context.play({ drop });
  }

  function paint(): void {
    const { state, remainder = 0 } = context.game;
    const between = state.unrest > 0 ? remainder : 1;
    tank.draw({
      state,
      between,
      aimX: aimX(),
      hold: gestures.progress,
      isAiming: context.isInPlay,
    });
    const recharged =
      state.cooldown > 0 ? 100 - 4 * Math.ceil((25 * state.cooldown) / COOLDOWN_TICKS) : 0;
    toolbarPart(context, 'shake')?.style.setProperty('--recharged', `${recharged}%`);
  }

  return {
    ...poolWords(context, look, aimX),
    look,
    press,
    release(control) {
      const way = WAYS[control];
      if (!way) return;
      helm.release(way);
      if (context.isInPlay) context.announce(describeAim(text, look, context.game.state, aimX()));
    },
    connected(signal) {
      // An observer from another window than the element's raises errors on the page.
      const { ResizeObserver } = surface.ownerDocument.defaultView ?? window;
      const sizes = new ResizeObserver(([{ contentRect }]) => {
        tank.width = contentRect.width;
        if (!context.isLoading) paint();
      });
      sizes.observe(surface);
      signal.addEventListener('abort', () => sizes.disconnect());
    },
    draw(state, { cause, before, move }) {
      if (typeof move === 'object' && cause !== 'undo') helm.aim(move.drop / state.width);
      if (cause !== 'score' && cause !== 'move') waitingDrop = undefined;
      if (!before || cause === 'undo') tank.effects.clear();
      for (const ball of before ? mergedSince(before, state) : []) {
        if (mayAnimate()) tank.effects.addBubbles(ball);
        if (ball.combo > 1)
          tank.effects.addLabel(ball, text('combo', { count: ball.combo }), state.width);
      }
    },
    updated() {
      // In a replay the watcher moves the balls, and only what is drawn round them needs time of its own.
      const isLooping = context.viewing ? tank.isBusy(helm.facing) : isRunning() && isBusy();
      if (isLooping) {
        loop.start();
      } else if (!context.viewing && !isRunning()) {
        loop.stop();
        helm.release();
        gestures.cancel();
        tank.effects.clear();
        waitingDrop = undefined;
      }
      if (context.signal.aborted) return;
      tank.refresh();
      if (!isLooping || context.viewing) paint();
    },
    tools(usual) {
      const { state, options } = context.game;
      const count = usesLeft(options.shakes, state.shakesUsed);
      const shake: Tool = {
        part: 'shake',
        label: text(count < Infinity ? 'shakeLeft' : 'shake', { count }),
        icon: SHAKE_ICON,
        count,
        disabled: !context.isInPlay || !canShake(state, options),
        action: () => press('special'),
      };
      return options.shakes ? [shake, ...usual] : usual;
    },
    ratio: ({ width, height }) => width / height,
  };
}
