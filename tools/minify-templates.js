import { transformSync } from 'esbuild';
import { parseSync, Visitor } from 'vite';

const HOLE = '\0';

const MINIFIERS = {
  css: minifyCss,
  html: collapseMarkup,
  svg: collapseMarkup,
};

/** esbuild keeps the spaces in custom properties and round slashes, where they mean nothing either. */
function minifyCss(text) {
  const { code } = transformSync(text, { loader: 'css', minify: true });
  return code
    .trim()
    .replace(/(--[\w-]+:|[,(]) | (?=\))/g, '$1')
    .replace(/ ([*/]) /g, '$1');
}

/** Drops the line breaks round tags and holes. A space that matters stays on one line. */
function collapseMarkup(text) {
  let inTag = false;
  return text.replace(/\s*\n\s*|[<>]/g, (match, offset) => {
    if (match === '<' || match === '>') {
      inTag = match === '<';
      return match;
    }
    const [before = '>', after = '<'] = [text[offset - 1], text[offset + match.length]];
    if (inTag) return after === '>' ? '' : ' ';
    return `>${HOLE}`.includes(before) || `<${HOLE}`.includes(after) ? '' : ' ';
  });
}

/** A Vite plugin that minifies the text of Lit's templates, which a script minifier leaves alone. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!/\.ts($|\?menu)/.test(id) || !/(css|html|svg)`/.test(code)) return undefined;
      const edits = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi: { quasis } }) {
          const minify = MINIFIERS[tag.name];
          if (!minify || (tag.name === 'css' && quasis.length > 1)) return;
          const pieces = minify(quasis.map((quasi) => quasi.value.raw).join(HOLE)).split(HOLE);
          quasis.forEach((quasi, index) => {
            const start = code.indexOf(quasi.value.raw, quasi.start);
            edits.push({ start, end: start + quasi.value.raw.length, text: pieces[index] });
          });
        },
      }).visit(parseSync('module.ts', code).program);
      edits.sort((one, other) => other.start - one.start);
      for (const { start, end, text } of edits)
        code = code.slice(0, start) + text + code.slice(end);
      return { code, map: null };
    },
  };
}
