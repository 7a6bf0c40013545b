import { OpenAPIHono } from '@hono/zod-openapi';
import type { App, Env } from './http/app-type.js';
import { adminOnly } from './http/auth.js';
import { answerErrors, refuseInvalid } from './http/errors.js';
import { commonHeaders } from './http/headers.js';
import { requestLog } from './http/request-log.js';
import { watchSetup } from './http/setup-watch.js';
import { refuse } from './http-refusal.js';
import { aboutRoutes } from './routes/about.js';
import { adminAudienceRoutes } from './routes/admin-audience.js';
import { adminBoardRoutes } from './routes/admin-boards.js';
import { adminCodeRoutes } from './routes/admin-codes.js';
import { adminEntryRoutes } from './routes/admin-entries.js';
import { adminLeagueRoutes } from './routes/admin-leagues.js';
import { adminPage } from './routes/admin-page.js';
import { adminPlayerRoutes } from './routes/admin-players.js';
import { adminSettingsRoutes } from './routes/admin-settings.js';
import { adminWebhookRoutes } from './routes/admin-webhook.js';
import { boardRoutes } from './routes/boards.js';
import { inviteRoutes } from './routes/invites.js';
import { leagueRoutes } from './routes/leagues.js';
import { matchRoutes } from './routes/matches.js';
import { playerRoutes } from './routes/players.js';
import { runRoutes } from './routes/runs.js';
import { scoreRoutes } from './routes/scores.js';
import type { Services } from './services.js';
import { libraryFiles } from './site/files.js';
import { playPage } from './site/play-page.js';

const ADMIN_ROUTES = [
  adminBoardRoutes,
  adminSettingsRoutes,
  adminCodeRoutes,
  adminEntryRoutes,
  adminAudienceRoutes,
  adminLeagueRoutes,
  adminWebhookRoutes,
  adminPlayerRoutes,
  adminPage,
];

export function createApp(services: Services): App {
  const { config, adminToken, log } = services;
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw refuseInvalid(result.error);
    },
  });
  app.onError(answerErrors(services));
  app.notFound(() => {
    throw refuse('not-found', 'There is no such route. They are listed in /openapi.json.');
  });
  app.use(watchSetup(services), commonHeaders(config.origins), requestLog(log));

  for (const add of [
    playerRoutes,
    boardRoutes,
    runRoutes,
    scoreRoutes,
    matchRoutes,
    leagueRoutes,
    inviteRoutes,
    aboutRoutes,
    libraryFiles,
    playPage,
  ])
    add(app, services);
  if (adminToken) {
    app.use('/v1/admin/*', adminOnly(services, adminToken));
    // Another process may have made or changed the board a moment ago.
    app.use('/v1/admin/boards/*', (_, next) => services.keeper.follow().then(next));
    for (const add of ADMIN_ROUTES) add(app, services);
  }
  return app;
}
