import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import MagicString from 'magic-string';
import { Visitor } from 'vite';
import { reachedFrom } from './chunks.js';

const IMPORT_LATE = readFileSync('tools/import-late.js', 'utf8').replace('export ', '');

/** A Vite plugin that has every `import()` of a chunk go through `importLate`. */
export const lateImports = () => ({
  name: 'late-imports',
  renderChunk(code, { fileName, dynamicImports }, _, { chunks }) {
    const withImports = (files) => reachedFrom(files, (file) => chunks[file].imports);
    if (withImports(chunks[fileName].imports).includes(fileName))
      this.error(`${fileName} is in a cycle of imports. See tools/chunks.js.`);
    if (dynamicImports.length === 0) return undefined;

    const present = withImports([fileName]);
    const changed = new MagicString(code);
    new Visitor({
      ImportExpression({ start, end, source }) {
        // An outside game's own module.
        if (source.type !== 'Literal') return;
        const file = posix.join(posix.dirname(fileName), source.value);
        const imports = withImports(chunks[file].imports)
          .filter((one) => !present.includes(one))
          .map((one) => posix.relative(posix.dirname(file), one));
        changed.overwrite(start, end, `importLate(${source.raw}, ${JSON.stringify(imports)})`);
      },
    }).visit(this.parse(code));
    changed.append(`\n${IMPORT_LATE}`);
    return { code: changed.toString(), map: changed.generateMap({ hires: 'boundary' }) };
  },
});
