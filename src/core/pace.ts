import { Refusal } from './refusal.js';

/** Milliseconds of work between two turns of the event loop. */
const SLICE_MS = 8;

/** Lets other tasks run. Unlike a timer, a message is not slowed in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // Node drains a port's messages before its timers, so there the port would starve them.
    const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => void };
    if (setImmediate) return setImmediate(resolve);
    // Edge runtimes may have neither.
    if (!globalThis.MessageChannel) return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export interface Limits {
  signal?: AbortSignal | undefined;
  maxMs?: number | undefined;
}

/**
 * Runs long work in short slices, so that a page or server stays responsive. The work yields
 * wherever it can be interrupted, and may yield a promise to wait for.
 */
export async function paced<Result>(
  work: Generator<void | Promise<unknown>, Result>,
  { signal, maxMs = Infinity }: Limits = {},
): Promise<Result> {
  const deadline = performance.now() + maxMs;
  for (;;) {
    if (signal?.aborted) throw new Refusal('aborted', 'The work was aborted.');
    if (performance.now() >= deadline) {
      throw new Refusal('timeout', `The work took more than the ${maxMs} ms allowed.`);
    }
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
      if (step.value) await step.value;
    } while (performance.now() < sliceEnd);
    await nextTask();
  }
}
