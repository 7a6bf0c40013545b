import type { Direction } from '../../core/direction.js';
import { claimDrags } from './drags.js';
import { listening, type InputSource } from './source.js';

/** Screen pixels of travel that make a swipe. */
const SWIPE_DISTANCE = 20;

/** While `isActive`, sends one direction for each swipe by touch, pen or mouse, as soon as it is clear. */
export function swipe(surface: HTMLElement, isActive: () => boolean): InputSource<Direction> {
  return {
    connect: (send) =>
      listening((signal) => {
        let start: PointerEvent | undefined;
        const onDown = (event: PointerEvent): void => {
          // A second finger makes it a pinch.
          const isOnControl = (event.target as Element).closest('button, input, a, .veil, [slot]');
          start =
            event.isPrimary && event.button === 0 && !isOnControl && isActive() ? event : undefined;
          if (start && event.isTrusted) surface.setPointerCapture(event.pointerId);
        };
        const onMove = (event: PointerEvent): void => {
          if (event.pointerId !== start?.pointerId) return;
          const across = event.clientX - start.clientX;
          const down = event.clientY - start.clientY;
          const isSwipe = Math.hypot(across, down) >= SWIPE_DISTANCE;
          if (isSwipe || event.type === 'pointerup') start = undefined;
          if (!isSwipe || !isActive()) return;
          if (Math.abs(across) > Math.abs(down)) send(across > 0 ? 'right' : 'left');
          else send(down > 0 ? 'down' : 'up');
        };
        // A touch that is cancelled sends no more events, so there is nothing to undo for it.
        surface.addEventListener('pointerdown', onDown, { signal });
        surface.addEventListener('pointermove', onMove, { signal });
        surface.addEventListener('pointerup', onMove, { signal });
        claimDrags(surface, isActive, signal);
      }),
  };
}
