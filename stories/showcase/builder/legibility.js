// A theme has its own text and background. Where an owner replaces only one, the other must stay put.

const THEMES = {
  light: { text: '#33302b', background: '#fdfaf4' },
  dark: { text: '#edf0f2', background: '#151c25' },
};
const STARKEST = {
  light: { text: '#000000', background: '#ffffff' },
  dark: { text: '#ffffff', background: '#000000' },
};
const LEAST_CONTRAST = 4.5;

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const share = parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it. */
function contrastOf({ text, background }) {
  const ratio = (luminance(text) + 0.05) / (luminance(background) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function themeFor({ text, background }) {
  const own = background ? { background } : { text };
  const contrastIn = (theme) => contrastOf({ ...STARKEST[theme], ...own });
  return contrastIn('light') >= contrastIn('dark') ? 'light' : 'dark';
}

/**
 * For an owner's `{ text, background }`, of which one may be missing: the `theme` to set, the
 * `colours` with any that has to be added, and a `warning` if they still do not read.
 */
export function makeLegible(own, chosenTheme) {
  const theme = Object.hasOwn(THEMES, chosenTheme) ? chosenTheme : themeFor(own);
  const reads = (colours) => contrastOf({ ...THEMES[theme], ...colours }) >= LEAST_CONTRAST;
  const colours = reads(own) || theme !== themeFor(own) ? own : { ...STARKEST[theme], ...own };
  const remedy = own.text && own.background ? 'one of them' : 'the theme, or set both';
  const warning =
    !reads(colours) && `The text is hard to read on its background. Change ${remedy}.`;
  return { theme, colours, warning };
}
