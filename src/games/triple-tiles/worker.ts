import { serveEngine } from '../../platform/search/serve.js';
import { createEngine } from './ai/engine.js';

serveEngine(createEngine);
