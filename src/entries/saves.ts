export { clearSaves, listSaves } from '../platform/storage/save-list.js';
export type { SaveFilter, SaveSummary } from '../platform/storage/save-list.js';
