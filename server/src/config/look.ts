// How a board's game looks on the board's own page.
import { flag, plainWord } from '../../../src/core/option.js';
import { quote } from '../../../src/core/values.js';
import { Fault } from './fault.js';
import type { Attribute, Tag } from './tags.js';

export interface Look {
  /** By name. A flag that is set is blank text. */
  attributes: Record<string, string>;
  /** By CSS property. No value can end a declaration or name anything to fetch. */
  styles: Record<string, string>;
}

/** The board decides these, or they belong to one player. */
const NOT_LOOKS = ['server', 'player-token', 'time-zone', 'day', 'attempts', 'choose', 'paused'];

const LANG: Attribute = { name: 'lang', fieldName: 'lang', description: '', type: { text: '' } };

const COLOUR =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]{3,20}|(rgba?|hsla?|hwb|(ok)?(lab|lch))\([\w\s.,/%-]+\))$/i;
const LENGTH = /^\d+(\.\d+)?(px|r?em|%)$/;
const FONTS = /^([\p{L}\p{N} ,_-]|"[\p{L}\p{N} ._-]+"|'[\p{L}\p{N} ._-]+')+$/u;

function styleOf(property: string, written: unknown): string {
  const text = typeof written === 'object' ? '' : String(written).trim();
  const [value, form, allowed] = property.endsWith('-font')
    ? [text, FONTS, 'a list of font families']
    : property.endsWith('-radius')
      ? [text.replace(/^[\d.]+$/, '$&px'), LENGTH, 'a length such as "6px"']
      : [text.replace(/^([\da-f]{3}){1,2}$/i, '#$&'), COLOUR, 'a colour such as "#b45309"'];
  if (value.length <= 200 && form.test(value)) return value;
  throw Error(`it must be ${allowed}, not ${quote(written)}.`);
}

/** `undefined` for a flag that is off. */
function attributeOf({ option, type }: Attribute, written: unknown): string | undefined {
  if (option?.choices) {
    const choice = option.choices.find((one) => String(one) === plainWord(written));
    if (choice !== undefined) return String(choice);
    throw Error(`it must be one of ${option.choices.join(', ')}, not ${quote(written)}.`);
  }
  const isOn = type.text.includes('boolean') ? flag.parse(written) : undefined;
  if (isOn !== undefined) return isOn ? '' : undefined;
  if (type.text === 'boolean') throw Error(`it must be true or false, not ${quote(written)}.`);
  return typeof written === 'string' ? written.trim() : JSON.stringify(written);
}

/** A name may be written as the attribute, the property or the CSS property, or as `accent`. */
export function readLook(
  path: PropertyKey[],
  tag: Tag | undefined,
  ruleOptions: string[],
  written: Record<string, unknown>,
): Look {
  const look: Look = { attributes: {}, styles: {} };
  if (Object.keys(written).length === 0) return look;
  if (!tag) throw new Fault(path, 'a game of your own has no page here, and so no look.');
  const attributes = [...tag.attributes, LANG].filter(
    ({ name, fieldName }) => !NOT_LOOKS.includes(name) && !ruleOptions.includes(fieldName),
  );
  const properties = tag.cssProperties.map(({ name }) => name);
  for (const [key, value] of Object.entries(written)) {
    const attribute = attributes.find(({ name, fieldName }) => [name, fieldName].includes(key));
    const property = `--arcade-${key.replace(/^(--)?arcade-/, '')}`;
    try {
      if (attribute) {
        const text = attributeOf(attribute, value);
        if (text !== undefined) look.attributes[attribute.name] = text;
      } else if (properties.includes(property.replace(/-\d+$/, '-<value>')) && !key.includes('<')) {
        look.styles[property] = styleOf(property, value);
      } else {
        const names = [...attributes.map(({ name }) => name), ...properties];
        throw Error(
          `it is no part of the look of <${tag.tagName}>, which has ${names.join(', ')}.`,
        );
      }
    } catch (error) {
      throw new Fault([...path, key], (error as Error).message);
    }
  }
  return look;
}
