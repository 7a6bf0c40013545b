import { execSync, spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI } from './support/process.js';
import { CHECKOUT, ENGINES, newDatabase, newFolder, writeConfig } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const boards = { free: { game: '2048' } };

const faultOf = async (config, url, env) =>
  serve(url ?? (await newDatabase('SQLite')), config, env).then(
    () => 'It started.',
    ({ message }) => message,
  );

describe('a bad board', () => {
  const bun = { score: 1, label: 'A bun', codes: ['A'] };
  const town = { name: 'town', label: 'Your town' };
  const corner = { board: '2|2|0\n0|0|0\n0|0|0' };

  it.each([
    [{ game: 'chess' }, 'field game', '2048, ball-pool, triple-tiles, reversi'],
    [{ game: undefined }, 'field game', 'missing'],
    [{ options: { size: 13 } }, 'field options.size', 'a side from 3 to 12'],
    [{ options: { sise: 5 } }, 'field options.sise', 'the options are seed, undos'],
    [{ options: { seed: 'daily' } }, 'field options.seed', 'beside options'],
    [{ atempts: 1 }, 'field atempts', 'The fields are game, options, seed, timeZone, attempts'],
    [{ attempts: 0 }, 'field attempts', 'a whole number from 1 up, or "unlimited", not 0'],
    [{ timeZone: 'Berlin' }, 'field timeZone', 'IANA name'],
    [{ timeZone: 'local' }, 'field timeZone', 'IANA name'],
    [{ closes: '01/02/2027' }, 'field closes', 'a date such as'],
    [{ closes: '2027-02-30' }, 'field closes', 'a date such as'],
    [{ closes: '2027-02-01T18:00' }, 'field closes', 'with its zone'],
    [{ opens: '2027-02-02', closes: '2027-02-01' }, 'field closes', 'after opens'],
    [{ opens: '2027-02-28', closes: '2027-02-28' }, 'field closes', '"closes": "2027-03-01"'],
    [{ replays: 'never' }, 'field replays', 'true, false or "always"'],
    [{ reward: { score: 1, codes: ['FR\ufffdH'] } }, 'field reward.codes[0]', 'was lost'],
    [{ periods: ['year'] }, 'field periods[0]', 'one of day, week, all'],
    [{ reward: { codes: ['A'] } }, 'field reward.score', 'a whole number from 0 up'],
    [{ reward: { score: 1, codes: ['A', 'A'] } }, 'field reward.codes[1]', 'listed once'],
    [{ reward: { score: 1 }, rewards: [] }, 'field reward', 'not both'],
    [{ rewards: [{ label: 'A bun' }] }, 'field rewards[0].score', 'missing'],
    [{ rewards: [{ score: 1 }, { score: 2, tier: 0 }] }, 'field rewards[1].tier', 'earlier'],
    [{ rewards: [bun, bun] }, 'field rewards[1].codes[0]', 'listed once'],
    [{ entry: [{ ...town, type: 'phone' }] }, 'field entry[0].type', 'text, email, checkbox'],
    [{ entry: [town, town] }, 'field entry[1].name', 'an earlier field'],
    [{ entry: Array(13).fill(town) }, 'field entry', 'up to 12 fields'],
    [{ rankBy: 'speed' }, 'field rankBy', 'score, time or moves'],
    [{ game: 'sudoku', reward: { score: 180 } }, 'field reward.score', 'in milliseconds'],
    [{ seats: 3 }, 'field seats', '1 or 2'],
    [{ seats: 2 }, 'field seats', 'cannot play this game in turns'],
    [{ game: 'reversi', seats: 2, attempts: 1 }, 'field attempts', 'a board of matches'],
    [{ moveSeconds: 60 }, 'field moveSeconds', '"seats": 2'],
    [{ every: 'month' }, 'field every', 'day or week'],
    [{ look: { size: 5 } }, 'field look.size', 'no part of the look of <game-2048>'],
    [{ look: { theme: 'night' } }, 'field look.theme', 'one of auto, light, dark'],
    [{ look: { accent: 'red;color:blue' } }, 'field look.accent', 'a colour such as'],
    [{ puzzles: { '4.1.2027': corner } }, 'field puzzles.4.1.2027', 'its date must be'],
    [{ every: 'week', puzzles: { '2027-01-05': corner } }, 'field puzzles.2027-01-05', '01-04'],
    [{ puzzles: { '2027-01-04': {} } }, 'field puzzles.2027-01-04', 'sets no position'],
    [
      { game: 'reversi', puzzles: { '2027-01-04': { moves: 'f5a1' } } },
      'field puzzles.2027-01-04.moves',
      'not legal',
    ],
    [{ game: 'reversi', options: { level: 6 } }, 'field options', 'level 6 thinks by the clock'],
    [{ game: 'reversi', options: { opponent: 'human' } }, 'field options', 'two players'],
    [{ game: 'race-2048' }, 'field game', 'pace is in no replay'],
  ])('%j is refused with its name, its %s and the reason', async (fields, field, words) => {
    const [, line, ...more] = (
      await faultOf({ boards: { ...boards, bad: { game: '2048', ...fields } } })
    ).split('\n');
    expect([line, more]).toEqual([expect.stringContaining(`board "bad", ${field}: `), []]);
    expect(line).toContain(words);
  });
});

it('reads a seed and a time as they are typed', async () => {
  const typed = { game: 2048, seed: ' Ｄaily. ', closes: '2027-02-01 18:00+0100' };
  const server = await serve(await newDatabase('SQLite'), { boards: { typed } });
  expect(await server.anyone.board('typed')).toMatchObject({
    daily: true,
    closes: '2027-02-01T17:00:00.000Z',
  });
});

describe('a bad config', () => {
  it.each([
    [{ boards: [] }, 'field boards: it must be an object of boards by name'],
    [{ boards, webhook: 'shop.example/hook' }, 'field webhook: it must be a URL'],
    [{ boards, webhook: 'http://127.0.0.1/hook' }, 'ARCADE_WEBHOOK_SECRET must be whsec_'],
    [{ boards: { 'a/b': boards.free } }, 'board "a/b": its name must be'],
    [{ boards, origins: ['news.example'] }, 'field origins[0]: it must be an origin'],
    [{ boards, origins: ['https://news.example/games'] }, 'field origins[0]'],
    [
      { boards, limits: { checkThreads: 0 } },
      'field limits.checkThreads: it must be a whole number from 1 to 256',
    ],
    [[], 'the whole file: it must be an object with origins, boards'],
    ['export const boards = {};', 'no default export'],
    ['throw Error("No network")', 'No network'],
  ])('%j is refused with the cause', async (config, words) => {
    expect(await faultOf(config)).toContain(words);
  });

  it('names an outside game whose computer cannot be checked', async () => {
    const module = `
      import { registerGame } from 'arcade-elements/headless';
      import { rules } from ${JSON.stringify(join(CHECKOUT, 'examples/four-in-a-row/four-in-a-row.js'))};
      registerGame(rules);
      registerGame({ ...rules, id: 'silent', computerMove: undefined });
      export default { boards: { good: { game: 'four-in-a-row' }, bad: { game: 'silent' } } };`;
    expect(await faultOf(module)).toMatch(/sound\.\n- board "bad".*no computerMove\(\)\.$/);
  });
});

describe('a bad environment', () => {
  it.each([
    ['mysql://user:password@localhost/arcade', 'must begin with postgres://'],
    [join(newFolder(), 'missing/arcade.db'), 'there is no folder'],
    [writeConfig({ boards, padding: 'x'.repeat(200) }), 'not a database'],
    [`postgres://user:password@localhost/arcade?host=${newFolder()}`, 'cannot be opened'],
  ])('is refused with the cause and no password (%#)', async (url, words) => {
    const fault = await faultOf({ boards }, url);
    expect([fault, fault.includes('password')]).toEqual([expect.stringContaining(words), false]);
  });

  it.each(['ARCADE_ADMIN_TOKEN', 'ARCADE_PLAYER_SECRET'])(
    'stops at a short %s, with a command that makes a good one',
    async (name) => {
      const fault = await faultOf({ boards }, undefined, { [name]: 'fifteen-letters' });
      expect(fault).toMatch(RegExp(`^${name} .* 16 or more`));
      const made = execSync(fault.split('\n').at(-1), { encoding: 'utf8' }).trim();
      expect(await faultOf({ boards }, undefined, { [name]: made })).toBe('It started.');
    },
  );

  it.each(ENGINES)("leaves a newer release's %s database alone", async (engine) => {
    const url = await newDatabase(engine);
    await (await serve(url, { boards })).close();
    await query(
      url,
      "insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')",
    );
    expect(await faultOf({ boards }, url)).toContain('newer release');
  });

  it.each(ENGINES)('leaves nothing of a migration that fails on %s', async (engine) => {
    const url = await newDatabase(engine);
    await query(url, 'create table tallies (mine text)');
    expect(await faultOf({ boards }, url)).toContain('already exists');
    await query(url, 'drop table tallies');
    expect(await faultOf({ boards }, url)).toBe('It started.');
  });
});

describe('the command', () => {
  const run = (...args) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd: newFolder(), encoding: 'utf8' });

  it('stops with the cause and no stack trace', () => {
    const { status, stderr } = run('--config', writeConfig({ boards: { daily: { game: 5 } } }));
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^The config .*\n- board "daily".*\n$/),
    ]);
    expect(run('--prot=1').stderr).toMatch(/--prot.*Usage/s);
  });

  function check(contents, name = 'arcade.json') {
    const path = join(newFolder(), name);
    writeFileSync(path, contents);
    return run('--config', path, '--check');
  }

  it('takes comments and trailing commas, and prints when a board opens and closes', () => {
    const { stdout } = check(`{
      // For Easter
      "boards": { "a": { "game": "2048", "timeZone": "Europe/Berlin", /* one day */
        "opens": "2027-03-28", "closes": "2027-03-29", }, },
    }`);
    expect(stdout).toMatch(/opens on Sunday,? 28 March 2027.*00:00.*2027-03-27T23:00/);
    expect(stdout).toMatch(/closes on Monday,? 29 March 2027.*00:00.*2027-03-28T22:00/);
  });

  it('says that a board for readers needs their secret', () => {
    const { status, stdout } = check(
      '{ "boards": { "a": { "game": "2048", "readersOnly": true } } }',
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('set ARCADE_PLAYER_SECRET')]);
  });

  const spring = JSON.stringify({ boards: { a: { game: '2048', seed: 'FRÜHLING' } } });

  it.each([
    ['Windows-1252', Buffer.from(spring, 'latin1'), 'save it as UTF-8'],
    ['UTF-16', Buffer.from(`\ufeff${spring}`, 'utf16le'), 'save it as UTF-8'],
    [
      'a module in Windows-1252',
      Buffer.from(`export default ${spring}`, 'latin1'),
      'as UTF-8',
      'a.mjs',
    ],
    ['a missing comma', '{\n"proxies": 1\n"boards": {}}', 'line 3: comma expected'],
    ['a board twice', '{"boards": {\n"a": {},\n"a": {}}}', 'line 3: "a" is there twice'],
    ['a bad value', '{"boards": {"a": {\n"game": "2048",\n"attempts": 0}}}', 'not 0. (line 3)'],
    ['a missing field', '{"boards": {\n"a": {}}}', 'missing. (line 2)'],
    ['an empty file', '', 'line 1: value expected'],
  ])('refuses %s', (_, contents, words, name) => {
    expect(check(contents, name)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    });
  });

  it("loads a game's .js file with no type of package, and says what to do under CommonJS", () => {
    const path = writeConfig(`
      import { registerGame } from 'arcade-elements/headless';
      import { rules } from './game.js';
      registerGame(rules);
      export default { boards: { four: { game: 'four-in-a-row' } } };`);
    copyFileSync(
      join(CHECKOUT, 'examples/four-in-a-row/four-in-a-row.js'),
      join(path, '../game.js'),
    );
    writeFileSync(join(path, '../package.json'), '{}');
    expect(run('--config', path, '--check').stdout).toContain('four: four-in-a-row');
    writeFileSync(join(path, '../package.json'), '{ "type": "commonjs" }');
    expect(run('--config', path, '--check').stderr).toMatch(
      /game\.js.*\.mjs, or write "type": "module"/,
    );
  });

  it('checks a config as Notepad saves it', () => {
    const path = join(newFolder(), 'arcade.json');
    writeFileSync(path, `\ufeff${JSON.stringify({ boards }, null, 2).replaceAll('\n', '\r\n')}`);
    expect(run('--config', path, '--check')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('free: 2048, and a random seed'),
    });
  });
});
