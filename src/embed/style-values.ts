const COLOUR_FUNCTIONS = /\b(rgba?|hsla?|hwb|(ok)?(lab|lch)|color(-mix)?|light-dark)\(/gi;

/** With no other function and no escape in it, a value cannot name anything to fetch. */
function isPlain(value: string): boolean {
  return /^[\p{L}\p{M}\p{N} #%.,/)'"_+-]+$/u.test(value.replace(COLOUR_FUNCTIONS, ' '));
}

/** The value for one of our CSS properties. Any but the radius and the font is a colour. */
export function readStyleValue(property: string, written: string): string {
  const text = written.trim();
  const check = (like: string, value: string, allowed: string): string => {
    if (isPlain(value) && CSS.supports(like, value)) return value;
    throw Error(`it must be ${allowed}`);
  };
  if (property.endsWith('-font')) return check('font-family', text, 'a list of font families');
  if (property.endsWith('-radius'))
    return check('outline-offset', text.replace(/^[\d.]+$/, '$&px'), 'a length, such as 6px');
  // A # would end the URL's parameters, so it may be left out.
  const colour = text.replace(/^[\da-f]{3,8}$/i, '#$&');
  return check('color', colour, 'a colour, such as teal or 7a3ff2 with no #');
}
