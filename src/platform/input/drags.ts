/** A drag that begins on `surface` while `isActive` is the game's alone, even if it ends the game. */
export function claimDrags(
  surface: HTMLElement,
  isActive: () => boolean,
  signal?: AbortSignal,
): void {
  let isClaimed = false;
  surface.addEventListener('pointerdown', () => (isClaimed = isActive()), { signal });
  const onMove = (event: Event): void => {
    const { touches, buttons } = event as Partial<TouchEvent & MouseEvent>;
    if (!isClaimed || (touches ? touches.length > 1 : !buttons)) return;
    // A carousel round the game would slide along.
    event.stopPropagation();
    // Chromium takes a quick drag for a fling whatever `touch-action` says, and swallows the next tap.
    if (touches) event.preventDefault();
  };
  for (const type of ['touchmove', 'pointermove', 'mousemove'])
    surface.addEventListener(type, onMove, { signal, passive: false });
}
