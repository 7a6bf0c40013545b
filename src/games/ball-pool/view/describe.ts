import type { Text } from '../../../element/text.js';
import type { Look } from '../../../features/faces/look.js';
import type { PoolState } from '../state.js';
import type { PoolKey } from './strings.js';
import { landingAt } from './survey.js';

type Words = Text<PoolKey>;

export function describeAim(text: Words, { nameOf }: Look, state: PoolState, x: number): string {
  const below = landingAt(state, x).ball?.value;
  return text('aim', {
    percent: Math.round((100 * x) / state.width),
    below: below ? nameOf(below) : text('floor'),
  });
}

export function describeHeld(text: Words, { nameOf }: Look, { held, next }: PoolState): string {
  return text('holding', { held: nameOf(held), next: nameOf(next) });
}

export function describeSurface(text: Words, { nameOf }: Look, state: PoolState): string {
  const met = new Set(
    Array.from({ length: 21 }, (_, step) => landingAt(state, (state.width * step) / 20).ball),
  );
  return text('surface', {
    values: [...met].map((ball) => (ball ? nameOf(ball.value) : text('floor'))).join(', '),
  });
}
