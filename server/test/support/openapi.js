import assert from 'node:assert/strict';
import { z } from 'zod';

/** Gives a check that an answer is one that the server's OpenAPI document lists, in form too. */
export async function documentedAnswers(url) {
  const text = await (await fetch(`${url}/openapi.json`)).text();
  const { paths, components } = JSON.parse(text.replaceAll('#/components/schemas/', '#/$defs/'));
  const routes = Object.entries(paths).map(([path, methods]) => ({
    pattern: RegExp(`^${path.replace(/{\w+}/g, '[^/?]+')}(\\?|$)`),
    methods,
  }));
  const schemas = new Map();
  return (method, path, { status, body }) => {
    const route = routes.find(({ pattern }) => pattern.test(path))?.methods[method.toLowerCase()];
    if (!route) return;
    const described = route.responses[status];
    assert.ok(
      described,
      `${method} ${path} gave ${status} ${JSON.stringify(body)}, which is not documented`,
    );
    const schema = described.content?.['application/json']?.schema;
    if (!schema) return;
    if (!schemas.has(schema))
      schemas.set(schema, z.fromJSONSchema({ ...schema, $defs: components.schemas }));
    schemas.get(schema).parse(body);
  };
}
