import { runInThisContext } from 'node:vm';
import { defaultStrategy, minifyHTMLLiterals } from '@literals/html-css-minifier';
import { transformSync } from 'esbuild';
import { minify } from 'html-minifier-next';

/** A template's source has JavaScript's escapes, which are not those of CSS. */
function minifyCSS(source) {
  const css = runInThisContext(`\`${source}\``);
  const { code } = transformSync(css, { loader: 'css', minify: true, charset: 'utf8' });
  return code.trim().replace(/[\\`]|\$\{/g, '\\$&');
}

const minifyHTML = (markup) =>
  minify(markup, {
    caseSensitive: true,
    keepClosingSlash: true,
    removeComments: true,
    collapseWhitespace: true,
    // Only the styles know whether a space shows, so one always stays.
    conservativeCollapse: true,
  });

/** By source text, as one command builds the same modules many times. */
const minified = new Map();

async function minifyOnce(code, id) {
  // The defaults fold `translate` and `scale` into `transform`, and join lines in SVG paths.
  const strategy = { ...defaultStrategy, minifyCSS, minifyHTML };
  if (!minified.has(code)) minified.set(code, minifyHTMLLiterals(code, { fileName: id, strategy }));
  return minified.get(code);
}

/** A Vite plugin that minifies the text of Lit's templates, which a script minifier leaves alone. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  apply: 'build',
  enforce: 'pre',
  transform: { filter: { id: /\.ts($|\?)/, code: /\b(html|svg|css)`/ }, handler: minifyOnce },
});
