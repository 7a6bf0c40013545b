import { furtherLanguages } from './further.js';
import type { LanguageFiles } from './table.js';

/** The languages that come with the library. English stands beside the code that says it. */
export const builtIn: LanguageFiles = {
  de: () => import('./de.js'),
  ja: () => import('./ja.js'),
  'zh-Hans': () => import('./zh-Hans.js'),
  'zh-Hant': () => import('./zh-Hant.js'),
  ...furtherLanguages,
};
