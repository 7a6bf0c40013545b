const TYPING_MS = 250;

/** Waits for the typing to stop. Rejects if more has been typed meanwhile. */
export async function pause(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
  signal.throwIfAborted();
}
