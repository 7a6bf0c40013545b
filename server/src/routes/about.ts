import { z } from '@hono/zod-openapi';
import manifest from '../../package.json' with { type: 'json' };
import type { App } from '../http/app-type.js';
import type { Services } from '../services.js';
import { json, jsonText, refusals } from './schemas.js';

export function aboutRoutes(app: App, { presence }: Services): void {
  app.openapi(
    {
      method: 'get',
      path: '/healthz',
      summary: 'Whether the server answers, and its database can be read and written',
      responses: { 200: json(z.object({ ok: z.literal(true) }), 'All is well.'), ...refusals([]) },
    },
    async (call) => {
      await presence.checkHealth();
      return call.json({ ok: true as const }, 200);
    },
  );

  for (const [name, description] of [
    ['player', "A token from `POST /v1/players`, or the HS256 JWT of a host's own reader."],
    ['admin', 'The value of `ARCADE_ADMIN_TOKEN`.'],
  ]) {
    const scheme = { type: 'http', scheme: 'bearer', description } as const;
    app.openAPIRegistry.registerComponent('securitySchemes', name, scheme);
  }

  const { name: title, version, description } = manifest;
  const head = { openapi: '3.1.0', info: { title, version, description }, servers: [{ url: '.' }] };
  let document: string | undefined;
  app.get('/openapi.json', () =>
    jsonText((document ??= JSON.stringify(app.getOpenAPI31Document(head)))),
  );
}
