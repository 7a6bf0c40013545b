// Empties the outbox, as Standard Webhooks says.
import { messageOf } from '../../../src/core/values.js';
import { Chore } from '../chore.js';
import type { WebhookTarget } from '../config/secrets.js';
import type { Database } from '../database/tables.js';
import type { Services } from '../services.js';
import { claimMessages, settleMessage, type Message } from '../store/deliveries.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../time.js';

/** The waits after each failure, which come to three days. */
const RETRIES_MS = [
  5 * SECOND_MS,
  ...[1, 5, 30].map((minutes) => minutes * MINUTE_MS),
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];

const LOOK_MS = SECOND_MS;
const PATIENCE_MS = 15 * SECOND_MS;

/** After this long, a message whose process was killed while sending it is sent by another. */
const CLAIM_MS = PATIENCE_MS + 5 * SECOND_MS;

const MOST_AT_ONCE = 8;

async function post(
  { url, signer }: WebhookTarget,
  { id, body }: Message,
  signal: AbortSignal,
): Promise<{ isDelivered: boolean; outcome: string }> {
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / SECOND_MS)),
    'webhook-signature': signer.sign(id, now, body),
  };
  try {
    // A redirect would take players' answers to an address that the config does not name.
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      signal,
      redirect: 'manual',
    });
    await response.body?.cancel().catch(() => {});
    return { isDelivered: response.ok, outcome: `HTTP ${response.status}` };
  } catch (error) {
    const { cause = error } = error as Error;
    const { code } = cause as { code?: unknown };
    return { isDelivered: false, outcome: typeof code === 'string' ? code : messageOf(cause) };
  }
}

class Sender {
  readonly #database: Database;
  readonly #target: WebhookTarget;
  readonly #failed: (error: unknown) => void;
  readonly #claiming: Chore;
  readonly #inHand = new Map<AbortController, Promise<void>>();
  readonly #timer: NodeJS.Timeout;

  constructor(database: Database, target: WebhookTarget, failed: (error: unknown) => void) {
    this.#database = database;
    this.#target = target;
    this.#failed = failed;
    this.#claiming = new Chore(() => this.#claim(), failed);
    this.#timer = setInterval(this.#claiming.ask, LOOK_MS);
    this.#claiming.ask();
  }

  /** What is being sent is broken off, and tried again by the next process. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#claiming.stop();
    for (const sending of this.#inHand.keys()) sending.abort(Error('The server was stopped'));
    await Promise.all(this.#inHand.values());
  }

  async #claim(): Promise<void> {
    const room = MOST_AT_ONCE - this.#inHand.size;
    if (room === 0) return;
    for (const message of await claimMessages(this.#database, room, Date.now() + CLAIM_MS)) {
      const sending = new AbortController();
      const done = this.#send(message, sending).finally(() => this.#inHand.delete(sending));
      this.#inHand.set(sending, done.then(this.#claiming.ask, this.#failed));
    }
  }

  async #send(message: Message, sending: AbortController): Promise<void> {
    const silence = Error(`No answer in ${PATIENCE_MS / SECOND_MS} s`);
    const timer = setTimeout(() => sending.abort(silence), PATIENCE_MS);
    const { isDelivered, outcome } = await post(this.#target, message, sending.signal);
    clearTimeout(timer);
    const now = Date.now();
    const waitMs = isDelivered ? undefined : RETRIES_MS.at(message.tries);
    await settleMessage(this.#database, message, {
      tries: message.tries + 1,
      tried_at: now,
      outcome,
      is_delivered: isDelivered ? 1 : 0,
      due_at: waitMs === undefined ? null : now + waitMs,
    });
  }
}

/** Sends what is due, beside any other process. Gives the way to stop it. */
export function sendWebhooks(
  { database, webhook }: Pick<Services, 'database' | 'webhook'>,
  failed: (error: unknown) => void,
): () => Promise<void> {
  const sender = webhook && new Sender(database, webhook, failed);
  return async () => sender?.stop();
}
