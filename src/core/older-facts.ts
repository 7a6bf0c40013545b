/** Up to 0.2.0, these stood among a run's own facts. Each is given with its feature and its name there. */
const OLDER_FACTS = {
  paused: ['waiting', 'isPaused'],
  late: ['home', 'isLate'],
  dealt: ['home', 'isDealt'],
} as const;

/** Moves them into their features' own data. */
export function withFeatureData<Facts extends object>(facts: Facts): Facts {
  const moved = { ...facts } as Record<string, unknown>;
  const features: Record<string, object> = { ...(moved.features as object) };
  for (const [old, [feature, name]] of Object.entries(OLDER_FACTS)) {
    if (!moved[old]) continue;
    delete moved[old];
    moved.features = Object.assign(features, { [feature]: { ...features[feature], [name]: true } });
  }
  return moved as Facts;
}
