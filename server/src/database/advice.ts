import { messageOf } from '../../../src/core/values.js';
import { SetupError } from '../setup-error.js';

const VERIFIED =
  "Download your provider's CA certificate, and end DATABASE_URL with " +
  '?sslmode=verify-full&sslrootcert=/path/to/ca.pem in place of any other sslmode. ' +
  'For a public CA, name the bundle of your system, such as /etc/ssl/certs/ca-certificates.crt. ' +
  'pg_dump takes the same URL.';

/** By a driver's code and message: what the owner can do. The first that fits is given. */
const ADVICE: [RegExp, string][] = [
  [/53100|SQLITE_FULL|SQLITE_IOERR/, 'Its disk is full or failing. Make room, and start again.'],
  [/does not support SSL/, 'It has no TLS. On a network that you trust, write sslmode=disable.'],
  [/ALTNAME/, "Write the host's name in DATABASE_URL as its certificate has it."],
  [/^ENOENT.*open/, 'Give sslrootcert the whole path of a file that this user can read.'],
  [/certificate/i, `Its certificate could not be verified. ${VERIFIED}`],
  [/no encryption|SSL|TLS|insecure/, `It takes only encrypted connections. ${VERIFIED}`],
];

/** Why the database stops the start, and what to do about it. */
export function cannotOpen(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const cause = `${(error as { code?: string }).code ?? ''} ${messageOf(error)}`;
  const advice = ADVICE.find(([sign]) => sign.test(cause))?.[1];
  const fault = `The database of DATABASE_URL cannot be opened: ${messageOf(error)}`;
  return new SetupError(advice ? `${fault}\n${advice}` : fault);
}
