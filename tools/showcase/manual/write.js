// Builds the manual into the assembled site that the argument names.
import { buildManual } from './build.js';

await buildManual(process.argv[2]);
