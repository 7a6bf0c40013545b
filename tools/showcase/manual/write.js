// Builds the manual into the assembled site that the argument names, and checks the site's links.
import { checkLinks } from '../links.js';
import { buildManual } from './build.js';

const [folder] = process.argv.slice(2);
await buildManual(folder);
await checkLinks(folder);
