// Writes the whole site as static files, from the dist/ that is there.
import { assembleShowcase, SHOWCASE_FOLDER } from './assemble.js';
import { checkLinks } from './links.js';
import { buildManual } from './manual/build.js';
import { buildStorybook } from './storybook.js';

assembleShowcase(SHOWCASE_FOLDER);
await buildManual(SHOWCASE_FOLDER);
await checkLinks(SHOWCASE_FOLDER);
await buildStorybook(SHOWCASE_FOLDER);
console.log(`The site is built in ${SHOWCASE_FOLDER}/.`);
