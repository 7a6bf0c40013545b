import type { Engine } from '../../core/search.js';

/** An outside game's engine is the module at an address. */
export const createEngine = (address: unknown): Promise<Engine> =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ address as string);
