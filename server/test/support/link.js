import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const CHECKING = {
  'content-type': 'application/json',
  'retry-after': '4',
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'Retry-After',
};

/**
 * A way to a server that can be cut, or led to another `target`. `fault(request)` gives `refuse`,
 * `lose-answer`, `checking` or nothing. `rewrite(text)` changes an answer, and must keep its length.
 * `cut()` ends what is open.
 */
export async function linkTo(target) {
  const link = { target, fault() {}, rewrite: (body) => body, requests: [] };
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const fault = link.fault(incoming);
    link.requests.push(`${method} ${incoming.url}`);
    if (fault === 'refuse') return void incoming.socket.destroy();
    if (fault === 'checking')
      return void outgoing.writeHead(503, CHECKING).end('{ "code": "checking" }');
    const relay = async (answer) => {
      if (fault === 'lose-answer') return void incoming.socket.destroy();
      if (answer.headers['content-type']?.includes('event-stream'))
        return pipeline(answer, outgoing.writeHead(answer.statusCode, answer.headers), () => {});
      const body = link.rewrite(await text(answer).catch(() => ''));
      outgoing.writeHead(answer.statusCode, answer.headers).end(body);
    };
    incoming.pipe(
      request(link.target + incoming.url, { method, headers }, relay).on('error', () =>
        outgoing.destroy(),
      ),
    );
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => (proxy.closeAllConnections(), void proxy.close()));
  return Object.assign(link, {
    cut: () => proxy.closeAllConnections(),
    url: `http://127.0.0.1:${proxy.address().port}`,
  });
}
