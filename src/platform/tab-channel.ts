/** Hears from this site's other tabs until the signal is aborted, and gives the way to tell them something. */
export function openChannel(
  topic: string,
  signal: AbortSignal,
  onMessage: (message: string) => unknown,
): (message: string) => void {
  try {
    const channel = new BroadcastChannel(`arcade-elements:${topic}`);
    channel.onmessage = ({ data }: MessageEvent<string>) => onMessage(data);
    signal.addEventListener('abort', () => channel.close());
    return (message) => signal.aborted || channel.postMessage(message);
  } catch {
    // Firefox throws where cookies are blocked. Tabs share no storage there, so there is nothing to tell.
    return () => {};
  }
}
