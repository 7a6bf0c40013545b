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
