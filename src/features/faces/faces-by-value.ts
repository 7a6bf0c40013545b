import { plainWord } from '../../core/option.js';
import { quote } from '../../core/values.js';
import { findTwins, readFace, readList, type FacesOption, type OwnFace } from './face-reader.js';

/** More values than any game reaches. */
const MOST_FACES = 100;

export const numberOf = (value: number): string => BigInt(value).toString();

function valueOfKey(key: string): number {
  const value = Number(plainWord(key).replace(/[, ](?=\d{3}\b)/g, ''));
  if (!/^10*$/.test(value.toString(2)))
    throw Error(`${quote(key)} is no value of this game, where each is a power of two`);
  return value;
}

/** The `faces` attribute of a game whose values double from `smallest`. A gap keeps its number. */
export function facesByValue(smallest: number): FacesOption<Map<number, OwnFace>> {
  return {
    kind: 'text',
    default: new Map(),
    allowed: 'a list, or an object by value, of image files, texts or { text or src, label }',
    parse(input) {
      const list = readList(input);
      if (!list) return undefined;
      const given = Object.entries(list).filter(([, face]) => (face ?? '') !== '');
      if ((Array.isArray(list) ? list : given).length > MOST_FACES)
        throw Error(`it is over the limit of ${MOST_FACES} faces`);
      const values = given.map(([key]) =>
        Array.isArray(list) ? smallest * 2 ** Number(key) : valueOfKey(key),
      );
      const numbers = values.map(numberOf);
      const faces = given.map(([, face], at) => readFace(face, numbers[at], numbers[at]));
      const twins = findTwins(faces)?.map((at) => numbers[at]);
      if (twins) throw Error(`${twins.join(' and ')} have the same face`);
      return new Map(faces.map((face, at) => [values[at], face]));
    },
  };
}
