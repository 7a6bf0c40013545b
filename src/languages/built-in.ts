import type { Language } from './table.js';

/** The languages that come with the library. English stands beside the code that says it. */
export const builtIn: Partial<Record<string, () => Promise<{ default: Language }>>> = {
  de: () => import('./de.js'),
  ja: () => import('./ja.js'),
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
};
