// Writes elements, each `{ tag, attributes, styles, children }`, as markup.

const NAMED = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const LONGEST_LINE = 72;

export const indent = (text) => text.replace(/^/gm, '  ');

export const cssOf = (styles) =>
  Object.entries(styles)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');

/** All but printable ASCII is escaped too: an empty page declares no encoding. */
function quoted(text) {
  const mark = text.includes('"') && !text.includes("'") ? "'" : '"';
  const escape = (one) =>
    one === '"' && mark === "'" ? one : (NAMED[one] ?? `&#${one.codePointAt(0)};`);
  return mark + text.replace(/[&"<>]|[^ -~]/gu, escape) + mark;
}

/** How a language writes an attribute's value, and an element's styles. */
export const HTML = { value: quoted, styles: (styles) => quoted(cssOf(styles)) };

export function markupOf({ tag, attributes, styles = {}, children }, language = HTML) {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === true ? name : `${name}=${language.value(value)}`,
  );
  if (Object.keys(styles).length > 0) pairs.push(`style=${language.styles(styles)}`);
  const line = `<${[tag, ...pairs].join(' ')}>`;
  const isLong = line.length > LONGEST_LINE && pairs.length > 1;
  const start = isLong ? `<${[tag, ...pairs].join('\n  ')}\n>` : line;
  const inner = children?.map((child) => indent(markupOf(child, language))).join('\n');
  return `${start}${inner ? `\n${inner}\n` : ''}</${tag}>`;
}

/** The address of a built file, where this site serves it. */
export const builtFile = (name) => new URL(`../dist/${name}`, import.meta.url);

/** The HTML that embeds these elements, with its script. */
export function snippetOf(elements, { isClassic = false } = {}) {
  const { href } = builtFile(isClassic ? 'arcade.classic.js' : 'arcade.js');
  const script = `<script ${isClassic ? 'defer' : 'type="module"'} src=${quoted(href)}></script>`;
  return [script, ...elements.map((element) => markupOf(element))].join('\n');
}
