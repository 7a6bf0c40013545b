// The page takes its types from the routes. After a change to those, write the file anew with
// `node tools/test-server.js --built wire-types --update`.
import openapiTS, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { CHECKOUT, newDatabase } from './support/scratch.js';
import { serve } from './support/serve.js';

const FILE = `${CHECKOUT}/src/platform/server/generated-wire.ts`;

/** The document's schemas that the page uses, and their names there. */
const NAMES = {
  Board: 'BoardAnswer',
  Run: 'RunAnswer',
  Start: 'StartAnswer',
  RunLog: 'RunLogAnswer',
  Moves: 'MovesRequest',
  Result: 'ResultAnswer',
  Stats: 'StatsAnswer',
  PastDay: 'PastDayAnswer',
  Scores: 'ScoresAnswer',
  Entry: 'EntryAnswer',
  Match: 'MatchAnswer',
  MatchEvent: 'MatchEvent',
  ListedMatch: 'ListedMatch',
  Seated: 'SeatedAnswer',
  Invite: 'InviteAnswer',
  Joined: 'JoinedAnswer',
  Leagues: 'LeaguesAnswer',
  Members: 'MembersAnswer',
  Refusal: 'RefusalAnswer',
};

it("the page's wire types are those of the OpenAPI document", async () => {
  const server = await serve(await newDatabase('SQLite'), { boards: { any: { game: '2048' } } });
  const { openapi, info, components } = (await server.anyone.get('/openapi.json')).body;
  const schemas = Object.fromEntries(
    Object.keys(NAMES).map((name) => [name, components.schemas[name]]),
  );
  const types = await openapiTS({ openapi, info, components: { schemas } });
  const source = [
    "// Generated from the server's OpenAPI document by server/test/wire-types.test.js. Do not edit.",
    astToString(types.filter(({ name }) => name.escapedText === 'components')).replace(
      'export ',
      '',
    ),
    ...Object.entries(NAMES).map(
      ([name, alias]) => `export type ${alias} = components['schemas']['${name}'];`,
    ),
  ].join('\n');
  const style = { ...(await resolveConfig(FILE)), filepath: FILE };
  await expect(await format(source, style)).toMatchFileSnapshot(FILE);
});
