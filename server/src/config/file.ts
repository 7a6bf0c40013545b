// A config's file, as people type and save it.
import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import jsonc, { type Node, type ParseError } from 'jsonc-parser';
import { quote } from '../../../src/core/values.js';

export interface ConfigFile {
  contents: unknown;
  /** The line of a field, or of the nearest one around it that is there. */
  lineOf(path: readonly PropertyKey[]): number | undefined;
}

const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length;

/** The parser would keep the later of two, and so drop a board or a list of codes unseen. */
function repeatedName({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const name = type === 'object' ? child.children![0] : undefined;
    const repeated = name && seen.has(name.value) ? name : repeatedName(child);
    if (repeated) return repeated;
    seen.add(name?.value);
  }
  return undefined;
}

function syntaxFault(text: string, { error, offset, length }: ParseError): string {
  const problem = jsonc.printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  const place = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end';
  return `line ${lineAt(text, offset)}: ${problem.toLowerCase()}, at ${place}.`;
}

function readJson(text: string): ConfigFile {
  const errors: ParseError[] = [];
  const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true })!;
  if (errors.length > 0) throw Error(syntaxFault(text, errors[0]));
  const repeated = repeatedName(tree);
  if (repeated)
    throw Error(`line ${lineAt(text, repeated.offset)}: ${quote(repeated.value)} is there twice.`);
  function lineOf(path: readonly PropertyKey[]): number {
    const node = jsonc.findNodeAtLocation(tree, path as (string | number)[]);
    return node ? lineAt(text, node.offset) : lineOf(path.slice(0, -1));
  }
  return { contents: jsonc.getNodeValue(tree), lineOf };
}

/** Node reads a `.js` file as CommonJS where the nearest package.json says so, as npm's new ones do. */
function adviseOnType(error: unknown): never {
  if (!(
    error instanceof SyntaxError && /CommonJS|outside a module|token 'export'/.test(error.message)
  ))
    throw error;
  throw Error(
    `${error.message.split(/, which|\n/)[0]}. If that file uses import and export, end its name with .mjs, or write "type": "module" in the package.json beside it.`,
  );
}

/** Reads JSON, which may have comments and trailing commas, or loads a module by its URL. */
export async function readConfigFile(
  path: string,
  module: string | undefined,
): Promise<ConfigFile> {
  const bytes = await readFile(path);
  // Node would load a module in another encoding without a word, too.
  if (!isUtf8(bytes)) throw Error('it is in another encoding, so save it as UTF-8.');
  if (!module) return readJson(new TextDecoder().decode(bytes));
  const exported = (await import(module).catch(adviseOnType)) as { default?: unknown };
  if (exported.default === undefined) throw Error('it has no default export');
  return { contents: exported.default, lineOf: () => undefined };
}
