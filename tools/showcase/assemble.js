import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recipesPage } from './recipes-page.js';

export const SHOWCASE_FOLDER = 'showcase-static';

/** Puts the showcase's pages beside the built files. Nothing is bundled, so the recipes stay as written. */
export function assembleShowcase(folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync('stories/showcase', folder, { recursive: true });
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  cpSync('custom-elements.json', join(folder, 'custom-elements.json'));
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'recipes/index.html'), recipesPage());
}
