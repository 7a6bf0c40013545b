import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';
import { postgresUrl } from '../../../tools/postgres.js';
import { query } from './sql.js';

export const ENGINES = ['SQLite', 'PostgreSQL'];

export const CHECKOUT = resolve(import.meta.dirname, '../../..');

export const newFolder = () => mkdtempSync(join(inject('scratch'), 'case-'));

/** The DATABASE_URL of an empty database. */
export async function newDatabase(engine) {
  if (engine === 'SQLite') return join(newFolder(), 'arcade.db');
  const name = `case_${randomUUID().replaceAll('-', '')}`;
  await query(postgresUrl(inject('postgres'), 'postgres'), `create database ${name}`);
  return postgresUrl(inject('postgres'), name);
}

/** Writes an object as JSON, or text as a module with arcade-elements installed beside it. */
export function writeConfig(config) {
  const folder = newFolder();
  const isModule = typeof config === 'string';
  const path = join(folder, isModule ? 'arcade.mjs' : 'arcade.json');
  writeFileSync(path, isModule ? config : JSON.stringify(config));
  if (isModule) {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(CHECKOUT, join(folder, 'node_modules/arcade-elements'), 'junction');
  }
  return path;
}
