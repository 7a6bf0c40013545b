/** State that the whole page shares, even where two copies of this library are loaded. */
export function pageWide<Value>(name: string, create: () => Value): Value {
  const shared = globalThis as unknown as Record<symbol, Value | undefined>;
  return (shared[Symbol.for(`arcade-elements:${name}`)] ??= create());
}
