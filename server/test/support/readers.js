import { createHmac } from 'node:crypto';

export const SECRET = 'a PRIVATE secret of the host';

export const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

/** A host's token for a reader, good for an hour unless the claims say otherwise. */
export function jwt(claims, { secret = SECRET, alg = 'HS256', typ = 'JWT' } = {}) {
  const head = [{ alg, typ }, claims && { exp: inSeconds(3600), ...claims }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const hash = { HS256: 'sha256', HS512: 'sha512' }[alg];
  return `${head}.${hash ? createHmac(hash, secret).update(head).digest('base64url') : ''}`;
}
