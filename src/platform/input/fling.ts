/** Chromium takes a quick drag for a fling whatever `touch-action` says, and swallows the next tap to stop it. */
export function preventFling(
  surface: HTMLElement,
  isActive: () => boolean,
  signal?: AbortSignal,
): void {
  const onMove = (event: TouchEvent): unknown =>
    isActive() && !event.touches[1] && event.preventDefault();
  surface.addEventListener('touchmove', onMove, { signal, passive: false });
}
