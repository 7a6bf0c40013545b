// The JWTs by which a host names its own readers.
import { decodeProtectedHeader, errors, jwtVerify } from 'jose';
import { quote } from '../../../src/core/values.js';
import { hash } from '../hash.js';
import { refuse } from '../http-refusal.js';
import { SECOND_MS } from '../time.js';

/** How far the host's clock may be from ours. */
const CLOCK_SECONDS = 60;

/** As seconds this is in the year 5138, and as milliseconds in 1973. */
const SURELY_MILLISECONDS = 1e11;

const inMilliseconds = (claim: string): string =>
  `The JWT's ${claim} is in milliseconds. It must be in seconds since 1970.`;

function claimFault({ claim, reason, payload }: errors.JWTClaimValidationFailed): string {
  if (reason === 'missing') return `The JWT needs an ${claim}, in seconds since 1970.`;
  if (reason === 'invalid') return `The JWT's ${claim} must be a number of seconds since 1970.`;
  return payload.nbf! > SURELY_MILLISECONDS ? inMilliseconds(claim) : 'The JWT is not valid yet.';
}

function faultOf(error: Error, token: string): string {
  if (error instanceof errors.JWTExpired) return 'The JWT has expired.';
  if (error instanceof errors.JWTClaimValidationFailed) return claimFault(error);
  if (error instanceof errors.JWSSignatureVerificationFailed)
    return "The JWT is not signed with this server's secret.";
  if (error instanceof errors.JOSEAlgNotAllowed)
    return `The JWT must be signed by HS256, not ${quote(decodeProtectedHeader(token).alg)}.`;
  return `The token is not a well-formed JWT: ${error.message}.`;
}

export function importReaderKey(secret: string): Promise<CryptoKey> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  return crypto.subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['verify']);
}

export interface Reader {
  id: string;
  name: string | undefined;
}

interface Verified extends Reader {
  goodUntil: number;
}

const MOST_REMEMBERED = 10_000;

/** By key, and by a token's hash. A reader sends one token with every batch of moves, and checking it is slow. */
const remembered = new WeakMap<CryptoKey, Map<string, Verified>>();

/** The reader that a JWT names. One that is not good is refused with the cause. */
export async function readerOf(token: string, key: CryptoKey | undefined): Promise<Reader> {
  if (!key)
    throw refuse('bad-token', 'This server takes no JWTs, as it has no ARCADE_PLAYER_SECRET.');
  const tokens = remembered.get(key) ?? new Map<string, Verified>();
  remembered.set(key, tokens);
  const digest = hash(token);
  const known = tokens.get(digest);
  if (known && Date.now() < known.goodUntil) return known;
  const verified = await verify(token, key);
  if (tokens.size >= MOST_REMEMBERED) tokens.clear();
  tokens.set(digest, verified);
  return verified;
}

async function verify(token: string, key: CryptoKey): Promise<Verified> {
  const demands = { algorithms: ['HS256'], requiredClaims: ['exp'], clockTolerance: CLOCK_SECONDS };
  const { payload } = await jwtVerify(token, key, demands).catch((error: Error) => {
    throw refuse('bad-token', faultOf(error, token));
  });
  if (payload.exp! > SURELY_MILLISECONDS) throw refuse('bad-token', inMilliseconds('exp'));
  const reader = Number.isSafeInteger(payload.sub) ? String(payload.sub) : payload.sub;
  if (typeof reader !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(reader))
    throw refuse('bad-token', 'The JWT needs a sub of 1 to 255 characters.');
  const name = typeof payload.name === 'string' ? payload.name : undefined;
  return { id: reader, name, goodUntil: payload.exp! * SECOND_MS };
}
