// Firefox remembers that a module failed to load, and fails every later import of that address
// without asking the server. So after a failure, a file is asked for under a new address.
import { MENU_COPY } from './chunks.js';

/** Every tag has one of these files from the start, so they carry the helper. */
const [GAMES, MENU] = ['every-game.js', 'mode-menu.js'];

const HELPER =
  'const $queries={};export const $import=file=>import(file+($queries[file]??"")).catch(error=>{' +
  '$queries[file]="?"+Date.now();throw error});';

const LATE_IMPORT = /\bimport\(`\.\/([\w-]+\.js)`\)/g;

/**
 * An `import` statement cannot change its address. A late file that others name in one is therefore
 * reached through a small one, which takes the failure in its place while the network is away.
 */
function standInFor({ fileName, imports, exports }) {
  const sideBySide = imports.map((file) => `import"./${file}";`).join('');
  const code = `${sideBySide}export{${exports}}from"./${fileName}";`;
  return { fileName: `via-${fileName}`, code, imports: [...imports, fileName], moduleIds: [] };
}

/** Gives the chunks with every `import()` made fit to be tried again, and the files that this adds. */
export function askingAgain(chunks) {
  const standIns = new Map();
  function addressOf(file) {
    if (!chunks.some(({ imports }) => imports.includes(file))) return file;
    standIns.set(file, standInFor(chunks.find(({ fileName }) => fileName === file)));
    return standIns.get(file).fileName;
  }
  const changed = chunks.map(({ fileName, imports, moduleIds, code: before }) => {
    let code = before.replace(LATE_IMPORT, (_, file) => `$import(\`./${addressOf(file)}\`)`);
    const carrier = moduleIds.some((id) => id.endsWith(MENU_COPY)) ? MENU : GAMES;
    if (fileName === carrier) return { fileName, imports, moduleIds, code: HELPER + code };
    if (code === before) return { fileName, imports, moduleIds, code };
    code = `import{$import}from"./${carrier}";${code}`;
    return { fileName, imports: [...new Set([...imports, carrier])], moduleIds, code };
  });
  return [...changed, ...standIns.values()];
}
