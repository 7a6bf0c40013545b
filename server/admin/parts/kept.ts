/** What is being typed, kept for as long as the tab, so that a reload loses nothing. */
export function kept<Value>(name: string): {
  get(): Value | null;
  set(value: Value): void;
  forget(): void;
} {
  const key = `arcade-desk ${name}`;
  return {
    get: () => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Value | null,
    set: (value) => sessionStorage.setItem(key, JSON.stringify(value)),
    forget: () => sessionStorage.removeItem(key),
  };
}
