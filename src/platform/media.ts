export function mayAnimate(): boolean {
  return !matchMedia('(prefers-reduced-motion)').matches;
}

export function isTouchDevice(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
