import { createEngine } from './module-engine.js';
import { serveEngine } from './serve.js';

serveEngine(createEngine);
