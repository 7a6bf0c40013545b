import type { MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';
import { HttpRefusal } from '../http-refusal.js';
import type { Env } from './app-type.js';

/** A line for each request, with no address, token, invitation or name. Reads and moves that succeed are only for `debug`. */
export function requestLog(log: Logger): MiddlewareHandler<Env> {
  return async (call, next) => {
    const start = performance.now();
    await next();
    const { req, res, error } = call;
    const isRoutine = ['GET', 'HEAD'].includes(req.method) || req.path.endsWith('/moves');
    const level = isRoutine && !error ? 'debug' : 'info';
    if (!log.isLevelEnabled(level)) return;
    const code = error instanceof HttpRefusal ? error.code : undefined;
    const path = req.path.replace(/(?<=^\/v1\/invites\/).*/s, '…');
    const ms = Math.round(performance.now() - start);
    log[level]({ method: req.method, path, status: res.status, code, ms }, 'request');
  };
}
