import type { HttpBindings } from '@hono/node-server';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Asker } from '../play/asker.js';

export interface Env {
  Bindings: HttpBindings;
  Variables: { asker: Asker; arrivedAt: number };
}

export type App = OpenAPIHono<Env>;

export type Call = Context<Env>;
