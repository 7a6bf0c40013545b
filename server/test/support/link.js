import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { onTestFinished } from 'vitest';

/** A way to a server that can be cut. `fault(request)` gives `refuse`, `lose-answer` or nothing. */
export async function linkTo(url) {
  const link = { fault() {}, requests: [] };
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const fault = link.fault(incoming);
    link.requests.push(`${method} ${incoming.url}`);
    if (fault === 'refuse') return void incoming.socket.destroy();
    const relay = (answer) => {
      if (fault === 'lose-answer') return void incoming.socket.destroy();
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    };
    incoming.pipe(
      request(url + incoming.url, { method, headers }, relay).on('error', () => outgoing.destroy()),
    );
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => (proxy.closeAllConnections(), void proxy.close()));
  return Object.assign(link, { url: `http://127.0.0.1:${proxy.address().port}` });
}
