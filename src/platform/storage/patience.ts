/** How long a player waits for storage before things go on from memory. */
const PATIENCE_MS = 700;

const STEP_MS = 100;

/**
 * Calls back after a time, unless the returned function is called first. It counts short steps, so
 * a long task or an `alert()`, during which storage could not answer, counts as only one.
 */
export function afterPatience(giveUp: () => void, ms = PATIENCE_MS): () => void {
  const timer = setInterval(() => {
    ms -= STEP_MS;
    if (ms > 0) return;
    clearInterval(timer);
    giveUp();
  }, STEP_MS);
  return () => clearInterval(timer);
}

/** Gives `undefined` where storage fails or is slow. */
export function patiently<Value>(request: Promise<Value>, ms?: number): Promise<Value | void> {
  return new Promise((resolve) => {
    request.then(resolve, () => resolve()).finally(afterPatience(resolve, ms));
  });
}
