// All that a thread can be asked to do.
export { readRows } from '../database/read-rows.js';
export { check } from './check.js';
