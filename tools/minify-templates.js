import { runInThisContext } from 'node:vm';
import { defaultStrategy } from '@literals/html-css-minifier';
import { literalsHtmlCssMinifier } from '@literals/rollup-plugin-html-css-minifier';
import { transformSync } from 'esbuild';
import { minify } from 'html-minifier-next';

/** A custom property whose value has no string or escape. A string is matched to skip it. */
const CUSTOM_PROPERTY =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<=[{;])(--[\w-]+:)([^{};"'\\]+)(?=[;}])/g;

/** Takes out the spaces that esbuild leaves in the values of custom properties. */
const tightened = (css) =>
  css.replace(CUSTOM_PROPERTY, (whole, name, value) =>
    value?.trim() ? name + value.trim().replace(/ ?([,*/]) ?|(\() | (\))/g, '$1$2$3') : whole,
  );

/** A template's source has JavaScript's escapes, which are not those of CSS. */
function minifyCSS(source) {
  const css = runInThisContext(`\`${source}\``);
  const { code } = transformSync(css, { loader: 'css', minify: true, charset: 'utf8' });
  return tightened(code.trim()).replace(/[\\`]|\$\{/g, '\\$&');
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

/** A Vite plugin that minifies the text of Lit's templates, which a script minifier leaves alone. */
export const minifyTemplates = () => ({
  ...literalsHtmlCssMinifier({
    include: /\.ts($|\?)/,
    failOnError: true,
    // The defaults fold `translate` and `scale` into `transform`, and join lines in SVG paths.
    options: { strategy: { ...defaultStrategy, minifyCSS, minifyHTML } },
  }),
  apply: 'build',
});
