import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

export const WEBHOOK_SECRET = `whsec_${Buffer.from('the secret of the webhook tests').toString('base64')}`;

/**
 * Takes webhooks on loopback, and keeps in `heard` those whose signature the standard's library
 * accepts. It answers with `status`, or never if that is `null`.
 */
export async function startReceiver() {
  const receiver = { status: 204, heard: [] };
  const server = createServer(async (incoming, outgoing) => {
    const { headers, url } = incoming;
    const event = new Webhook(WEBHOOK_SECRET).verify(await text(incoming), headers);
    receiver.heard.push({ id: headers['webhook-id'], path: url, at: Date.now(), ...event });
    if (receiver.status) outgoing.writeHead(receiver.status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => (server.closeAllConnections(), void server.close()));
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}
