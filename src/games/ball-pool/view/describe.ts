import type { Translate } from '../../../shell/strings.js';
import type { PoolMove, PoolState } from '../state.js';
import type { PoolKey } from './strings.js';
import { landingAt, mergedSince } from './survey.js';

type Text = Translate<PoolKey>;

export function describeAim(text: Text, state: PoolState, x: number): string {
  const below = landingAt(state, x).ball?.value;
  return text('aim', {
    percent: Math.round((100 * x) / state.width),
    below: below ? String(below) : text('floor'),
  });
}

export function describeHeld(text: Text, { held, next }: PoolState): string {
  return text('holding', { held, next });
}

export function describeSurface(text: Text, state: PoolState): string {
  const met = new Set(
    Array.from({ length: 21 }, (_, step) => landingAt(state, (state.width * step) / 20).ball),
  );
  return text('surface', {
    values: [...met].map((ball) => ball?.value ?? text('floor')).join(', '),
  });
}

export function describeChange(
  text: Text,
  before: PoolState,
  state: PoolState,
  move?: PoolMove,
): string {
  if (move === 'shake') return text('shaken');
  if (move) return `${text('dropped', { value: before.held })} ${describeHeld(text, state)}`;
  const merged = mergedSince(before, state);
  const combo = Math.max(...merged.map((ball) => ball.combo));
  const made = text('merged', { values: merged.map((ball) => ball.value).join(', ') });
  return combo > 1 ? `${made} ${text('combo', { count: combo })}.` : made;
}

export function formatPool({ held, next, balls }: PoolState): string {
  const lines = balls.map(
    ({ id, value, x, y }) => `#${id} ${value} at ${x.toFixed(1)}, ${y.toFixed(1)}`,
  );
  return [`held ${held}, next ${next}`, ...lines].join('\n');
}
