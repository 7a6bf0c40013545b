/** The package's version. What one release shares may mean something else to another. */
export const RELEASE = '0.3.0';

/** State that the whole page shares, even where two copies of this release are loaded. */
export function pageWide<Value>(name: string, create: () => Value): Value {
  const shared = globalThis as unknown as Record<symbol, Value | undefined>;
  return (shared[Symbol.for(`arcade-elements@${RELEASE}:${name}`)] ??= create());
}
