const NAMED = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const LONGEST_LINE = 72;
const STACK = 'display: grid; gap: 12px; max-width: 480px';

/** All but printable ASCII is escaped too: an empty page declares no encoding. */
const escape = (text) =>
  text.replace(/[&"<>]|[^ -~]/gu, (mark) => NAMED[mark] ?? `&#${mark.codePointAt(0)};`);

function markupOf({ tag, attributes }) {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === true ? name : `${name}="${escape(value)}"`,
  );
  const line = `<${[tag, ...pairs].join(' ')}></${tag}>`;
  return line.length > LONGEST_LINE ? `<${[tag, ...pairs].join('\n  ')}\n></${tag}>` : line;
}

/** The HTML that embeds these `{ tag, attributes }`, from the files that the showcase serves. */
export function snippetOf(elements, { isClassic = false } = {}) {
  const file = isClassic ? 'arcade.classic.js' : 'arcade.js';
  const address = escape(new URL(`../dist/${file}`, import.meta.url).href);
  const script = `<script ${isClassic ? 'defer' : 'type="module"'} src="${address}"></script>`;
  const markup = elements.map(markupOf).join('\n');
  if (elements.length === 1) return `${script}\n${markup}`;
  return `${script}\n<div style="${STACK}">\n${markup.replace(/^/gm, '  ')}\n</div>`;
}
