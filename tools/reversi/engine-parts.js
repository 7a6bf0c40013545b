import { join } from 'node:path';
import { loadSource } from '../load-source.js';

export const parts = await loadSource(join(import.meta.dirname, 'parts.ts'));
