import { definitionOf } from '../../src/core/definition.ts';
import { readExportedSave } from '../../src/core/save-import.ts';
import { games } from '../../tools/catalogue.js';

/** A game's definition, and the function by which its element reads an imported save. */
export async function saveReaderOf(id) {
  const { folder } = games.find((game) => game.id === id);
  const { rules, definition = definitionOf(rules) } = await import(
    /* @vite-ignore */ `../../src/games/${folder}/headless.ts`
  );
  const { reader } = await import(/* @vite-ignore */ `../../src/games/${folder}/save-reader.ts`);
  const readSave = (text, options) => readExportedSave(definition, reader, options, text);
  return { definition, readSave };
}
