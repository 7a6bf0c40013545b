// Orders a minified module so that it compresses better. Only function declarations ever move:
// they are hoisted, so the place where one stands cannot change what the module does.
import { gzipSync } from 'node:zlib';
import { parseAst } from 'vite';

const PLACES_TRIED = 7;
const SHORTEST_TEXT = 100;

const isFunction = ({ type }) => type === 'FunctionDeclaration';

/** A style sheet or a table of texts. */
function isText(node) {
  if (node?.type === 'ObjectExpression') return node.properties.every((one) => isText(one.value));
  return ['TaggedTemplateExpression', 'TemplateLiteral'].includes(node?.type);
}

/**
 * Makes each long text the result of a function at the end of the module. Gzip changes its codes
 * part of the way through a large file, and texts want other codes than script does.
 */
export function withTextsLast(code) {
  const texts = parseAst(code)
    .body.flatMap((statement) => statement.declarations ?? [])
    .map(({ init }) => init)
    .filter((init) => isText(init) && init.end - init.start >= SHORTEST_TEXT);
  const functions = texts
    .toSorted((one, other) => one.type.localeCompare(other.type))
    .map(({ start, end }) => `function $text${start}(){return ${code.slice(start, end)}}`);
  const rest = texts.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}$text${start}()${rest.slice(end)}`,
    code,
  );
  return `${rest};${functions.join('')}`;
}

/** Tries each function in a few other places, and leaves it where the module is smallest. */
export function withFunctionsArranged(code) {
  const { body } = parseAst(code);
  const print = (order) => order.map(({ start, end }) => code.slice(start, end)).join('');
  const sizeOf = (order) => gzipSync(print(order)).length;
  let best = { order: body, size: sizeOf(body) };
  for (const [index, moved] of body.filter(isFunction).entries()) {
    const others = best.order.filter((statement) => statement !== moved);
    const gap = Math.ceil(others.length / PLACES_TRIED);
    for (let place = index % gap; place < others.length; place += gap) {
      const order = others.toSpliced(place, 0, moved);
      const size = sizeOf(order);
      if (size < best.size) best = { order, size };
    }
  }
  return print(best.order);
}
