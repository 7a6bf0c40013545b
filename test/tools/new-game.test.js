import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { loadSource } from '../../tools/load-source.js';

const cwd = mkdtempSync(join(tmpdir(), 'arcade-new-game-'));
cpSync('src', join(cwd, 'src'), { recursive: true });
afterAll(() => rmSync(cwd, { recursive: true }));

const newGame = (tag) =>
  spawnSync(process.execPath, [resolve('tools/new-game.js'), tag], { cwd, encoding: 'utf8' });
const read = (path) => readFileSync(join(cwd, 'src/games', path), 'utf8');

it('new-game copies the template under a new name, and lists it', async () => {
  expect(newGame('lights-out').status).toBe(0);
  const { rules } = await loadSource(join(cwd, 'src/games/lights-out/rules.ts'));
  expect(rules.id).toBe('lights-out');
  expect(read('lights-out/element.ts')).toContain('export class LightsOut ');
  expect(JSON.parse(read('catalogue.json')).at(-1)).toEqual({
    id: 'lights-out',
    tag: 'lights-out',
    className: 'LightsOut',
    folder: 'lights-out',
  });
});

it.each([
  ['chess', 'with a hyphen'],
  ['game-2048', 'already'],
])('new-game refuses %s', (tag, cause) => {
  const before = read('catalogue.json');
  expect(newGame(tag)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(read('catalogue.json')).toBe(before);
});
