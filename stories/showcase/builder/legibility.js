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
/** The faintest words are a chip's label. These are the text colour's shares in the chip and in them. */
const SHARES = { chip: 0.07, label: 0.76 };

const channelsOf = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
const mix = (over, under, share) => over.map((one, at) => one * share + under[at] * (1 - share));

function luminance(channels) {
  const [red, green, blue] = channels.map((share) =>
    share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** That of the faintest words, as WCAG defines it. */
function contrastOf({ text, background }) {
  const chip = mix(channelsOf(text), channelsOf(background), SHARES.chip);
  const label = mix(channelsOf(text), chip, SHARES.label);
  const ratio = (luminance(label) + 0.05) / (luminance(chip) + 0.05);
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
  const remedy = theme === themeFor(own) ? 'Pick a darker or lighter colour' : 'Change the theme';
  const warning = !reads(colours) && `Small text is hard to read on this background. ${remedy}.`;
  return { theme, colours, warning };
}
