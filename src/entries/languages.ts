export { registerLanguage } from '../languages/added.js';
export type { Language, Plural } from '../languages/table.js';
