import type { ReactiveControllerHost } from 'lit';

/** Calls back each time an element comes onto a page, with a signal for when it leaves again. */
export function whileConnected(
  host: ReactiveControllerHost,
  onConnect: (signal: AbortSignal) => void,
): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => onConnect((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}
