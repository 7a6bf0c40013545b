import ipaddr from 'ipaddr.js';
import type { Call } from './app-type.js';

/**
 * Whom a request counts against. Each proxy adds the address that it saw to X-Forwarded-For, so
 * only the last few are to be believed. An IPv6 subscriber has a whole /64, which counts as one.
 */
export function addressOf(call: Call, proxies: number): string {
  const peer = call.env.incoming.socket.remoteAddress ?? '';
  const forwarded = call.req.header('x-forwarded-for')?.split(',') ?? [];
  const written = [...forwarded, peer].slice(-1 - proxies)[0].trim();
  // Some proxies add the port.
  const bare = written.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(bare)) return peer;
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
