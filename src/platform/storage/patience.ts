/** How long a player waits for storage before things go on from memory. */
export const PATIENCE_MS = 700;

/** Gives `undefined` where storage fails or is slow. */
export function patiently<Value>(request: Promise<Value>): Promise<Value | void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    request.then(resolve, () => resolve()).finally(() => clearTimeout(timer));
  });
}
