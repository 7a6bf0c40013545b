import { pageWide } from '../platform/page-wide.js';
import type { Language } from './table.js';

/** The tables that the page has registered, by tag as it was written, and who follows them. */
export const added = pageWide('languages', () => ({
  tables: [] as [tag: string, table: Language][],
  listeners: new Set<() => void>(),
}));

/** Adds a language, or amends one, for every element on the page. */
export function registerLanguage(tag: string, table: Language): void {
  if (typeof tag !== 'string' || !/^\s*[a-z]{2,3}([-_]\w+)*\s*$/i.test(tag))
    throw RangeError(`Bad language tag ${JSON.stringify(tag)}: it must be like fr or pt-BR.`);
  if (typeof table !== 'object' || !table || Array.isArray(table))
    throw TypeError(`The table for ${tag} must be an object of texts by key.`);
  added.tables.unshift([tag, table]);
  for (const listener of added.listeners) listener();
}

/** Adds one of our own languages, beneath whatever the page registers, before or after. */
export function supplyLanguage(tag: string, table: Language): void {
  added.tables.push([tag, table]);
  for (const listener of added.listeners) listener();
}
