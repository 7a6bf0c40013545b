import { createHash, createHmac } from 'node:crypto';

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A hash that only the holder of the secret can work out. It has 96 bits, in hexadecimal. */
export function secretHash(secret: string, ...parts: (string | number)[]): string {
  return createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 24);
}
