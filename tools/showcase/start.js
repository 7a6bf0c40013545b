// Serves the built showcase until it is stopped.
import { SHOWCASE_FOLDER } from './assemble.js';
import { serveShowcase } from './serve.js';

const { origin } = await serveShowcase(SHOWCASE_FOLDER, Number(process.env.PORT ?? 5173));
console.log(`Open ${origin}/`);
