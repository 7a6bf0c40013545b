// Writes the showcase as static files, from the dist/ that is there.
import { assembleShowcase, SHOWCASE_FOLDER } from './assemble.js';

assembleShowcase(SHOWCASE_FOLDER);
console.log(`The showcase is built in ${SHOWCASE_FOLDER}/.`);
