// What has been sent to the webhook.
import { z } from '@hono/zod-openapi';
import type { App } from '../http/app-type.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { lastDeliveries, sendAgain } from '../store/deliveries.js';
import { iso } from '../time.js';
import { FOR_ADMIN, idText, json, listLimit, refusals, time } from './schemas.js';

const delivery = z.object({
  id: z.string().describe('Its `webhook-id`.'),
  type: z.string(),
  createdAt: time,
  state: z.enum(['waiting', 'delivered', 'failed']),
  tries: z.int(),
  lastTriedAt: time.nullable(),
  lastOutcome: z.string().nullable(),
  nextAt: time.nullable(),
});

const deliveries = z.object({
  receiver: z.string().nullable().describe("The webhook's origin. Its path may hold a secret."),
  deliveries: z.array(delivery),
});

export type Deliveries = z.infer<typeof deliveries>;

const isoOrNull = (moment: number | null): string | null => (moment === null ? null : iso(moment));

export function adminWebhookRoutes(app: App, { database, sideline, webhook }: Services): void {
  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'get',
      path: '/v1/admin/deliveries',
      summary: "The webhook's last deliveries",
      request: { query: z.object({ limit: listLimit.default(50) }) },
      responses: { 200: json(deliveries, 'The latest first.'), ...refusals([400, 401, 429]) },
    },
    async (call) => {
      const last = await lastDeliveries(sideline, call.req.valid('query').limit);
      const listed = last.map((one) => ({
        ...one,
        createdAt: iso(one.createdAt),
        lastTriedAt: isoOrNull(one.lastTriedAt),
        nextAt: isoOrNull(one.nextAt),
      }));
      const receiver = webhook ? new URL(webhook.url).origin : null;
      return call.json({ receiver, deliveries: listed }, 200);
    },
  );

  app.openapi(
    {
      ...FOR_ADMIN,
      method: 'post',
      path: '/v1/admin/deliveries/{id}/again',
      summary: 'Sends a delivery again, with the same id',
      request: { params: z.object({ id: idText }) },
      responses: { 204: { description: 'It goes out in a moment.' }, ...refusals([401, 404, 429]) },
    },
    async (call) => {
      if (!(await sendAgain(database, call.req.valid('param').id)))
        throw refuse('not-found', 'There is no such delivery.');
      return call.body(null, 204);
    },
  );
}
