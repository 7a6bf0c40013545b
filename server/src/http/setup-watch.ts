import type { IncomingHttpHeaders } from 'node:http';
import type { MiddlewareHandler } from 'hono';
import type { Config } from '../config/read.js';
import type { Services } from '../services.js';
import type { Env } from './app-type.js';

const FORWARDING = ['x-forwarded-for', 'forwarded', 'x-real-ip'];

const SHARED = 'so players share one address, with its limits and its codes for the day';

function warningOf(headers: IncomingHttpHeaders, { proxies, origins }: Config): string | undefined {
  if (proxies === 0 && FORWARDING.some((name) => name in headers))
    return `Requests come through a proxy, but "proxies" is 0, ${SHARED}. Set "proxies" in the config.`;
  const forwarded = headers['x-forwarded-for']?.toString().split(',').length ?? Infinity;
  if (forwarded < proxies)
    return `X-Forwarded-For has fewer addresses than "proxies", ${SHARED}. Have your proxy trust the CDN before it, as with Caddy's trusted_proxies.`;
  if (headers.origin === 'null' && !origins.includes('null') && !origins.includes('*'))
    return 'A sandboxed frame or a local file was turned away. If it is yours, add "null" to "origins".';
  return undefined;
}

/** Tells the log, once, and the admin of what requests show to be wrong with the config. */
export function watchSetup({ config, warnings, log }: Services): MiddlewareHandler<Env> {
  return (call, next) => {
    const warning = warningOf(call.env.incoming.headers, config);
    if (warning && !warnings.has(warning)) {
      warnings.add(warning);
      log.warn(warning);
    }
    return next();
  };
}
