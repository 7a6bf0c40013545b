import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { SetupError } from '../setup-error.js';

const SHORTEST = 16;

function checked(name: string, secret: string | undefined): string | undefined {
  const length = secret?.trim().length;
  if (!length) return undefined;
  if (length >= SHORTEST) return secret;
  throw new SetupError(
    `${name} could be guessed: it has ${length} characters, and needs ${SHORTEST} or more. This makes a good one:\n\n` +
      `  node -p "require('crypto').randomBytes(32).toString('base64url')"`,
  );
}

/** Throws a `SetupError` for one that is too short. */
export function readSecrets(env: NodeJS.ProcessEnv): {
  adminToken: string | undefined;
  playerSecret: string | undefined;
} {
  return {
    adminToken: checked('ARCADE_ADMIN_TOKEN', env.ARCADE_ADMIN_TOKEN?.trim()),
    playerSecret: checked('ARCADE_PLAYER_SECRET', env.ARCADE_PLAYER_SECRET),
  };
}

/** Where events are sent, and the library's object that signs them. */
export interface WebhookTarget {
  url: string;
  signer: Webhook;
}

/** Throws a `SetupError` if the config has a webhook, and there is no good secret to sign with. */
export function readWebhook(
  url: string | undefined,
  env: NodeJS.ProcessEnv,
): WebhookTarget | undefined {
  if (!url) return undefined;
  const secret = env.ARCADE_WEBHOOK_SECRET?.trim() ?? '';
  const key = secret.replace(/^whsec_/, '');
  if (z.base64().safeParse(key).success && Buffer.from(key, 'base64').length >= SHORTEST)
    return { url, signer: new Webhook(secret) };
  throw new SetupError(
    `The config has a webhook, so ARCADE_WEBHOOK_SECRET must be whsec_ and then ${SHORTEST} or more bytes in base64. This makes a good one:\n\n` +
      `  node -p "'whsec_' + require('crypto').randomBytes(32).toString('base64')"`,
  );
}
