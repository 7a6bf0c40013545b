const pen = document.createElement('canvas').getContext('2d');

/** A colour as `#rrggbb`, or `undefined` if it is none or can be seen through. */
export function hexOf(text) {
  pen.fillStyle = 'transparent';
  pen.fillStyle = text.replace(/^([\da-f]{3}){1,2}$/i, '#$&');
  return pen.fillStyle.startsWith('#') ? pen.fillStyle : undefined;
}

/** Whether text, as a CSS value, neither adds a declaration nor swallows the next one. */
function isOneValue(text) {
  const { style } = document.createElement('div');
  style.cssText = `--typed: ${text}; --next: 0`;
  return [...style].join() === '--typed,--next';
}

const suits = (property, text) => isOneValue(text) && CSS.supports(property, text);

function readFont(text) {
  if (!suits('font-family', text)) return { problem: 'It must be a list of font families.' };
  // A reader who lacks the font would get the browser's serif.
  const hasLastResort = /(serif|monospace|system-ui|cursive|fantasy|inherit|\))$/i.test(text);
  return { value: hasLastResort ? text : `${text}, sans-serif` };
}

function readLength(name, text) {
  const value = text.replace(/^[\d.]+$/, '$&px');
  const properties = name.endsWith('radius') ? ['border-radius', 'outline-offset'] : [name];
  return properties.every((property) => suits(property, value))
    ? { value }
    : { problem: 'It must be a length, such as 12px or 30em.' };
}

/** What was typed for a style, as `{ value }` or `{ problem }`. */
export function readStyle({ name, kind }, text) {
  if (kind !== 'color') return name.endsWith('font') ? readFont(text) : readLength(name, text);
  const value = hexOf(text);
  return value ? { value } : { problem: 'It must be a solid colour, such as teal or #7a3ff2.' };
}
