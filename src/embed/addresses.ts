import { messageOf, quote } from '../core/values.js';
import { readFace, readList } from '../features/faces/face-reader.js';
import { linkOption } from '../platform/links.js';
import { isOfFramingPage, type AllowedOrigins } from './origins.js';

/** `warn` is told of a part that has to go, where the rest can stay. */
type Check = (written: string, allowed: AllowedOrigins, warn: (problem: string) => void) => string;

const address: Check = (written, allowed) => written.trim() && allowed.check(written);

const share: Check = (written, allowed, warn) => {
  const link = linkOption.parse(written);
  if (link === undefined) throw Error(`it must be ${linkOption.allowed}`);
  if (typeof link !== 'string') return String(link);
  try {
    return isOfFramingPage(link) ? link : allowed.check(link);
  } catch (error) {
    warn(`the link gives way to this page's own: ${messageOf(error)}`);
    return 'true';
  }
};

/** The element is given what its own reader found, with every picture's address in full. */
const faces: Check = (written, allowed, warn) => {
  if (!written.trim()) return '';
  const list = readList(written);
  if (!list) throw Error('it must be a list or an object');
  // No two faces may look the same.
  const names = new Set(Object.values(list));
  const entries = Object.entries(list).map(([key, face], place): [string, object | null] => {
    if ((face ?? '') === '') return [key, null];
    const { text, src, label } = readFace(face, quote(key), '');
    try {
      return [key, { text, label, src: src && allowed.check(src) }];
    } catch (error) {
      warn(`the picture ${quote(src)} gives way to its name: ${messageOf(error)}`);
      const name = text || label;
      const standIn = name && !names.has(name) ? name : `${name} ${place + 1}`.trim();
      names.add(standIn);
      return [key, { text: standIn }];
    }
  });
  return JSON.stringify(
    Array.isArray(list) ? entries.map(([, face]) => face) : Object.fromEntries(entries),
  );
};

/** The attributes that can hold a URL. Each check gives the value to set, or throws the cause. */
export const ADDRESS_CHECKS: Partial<Record<string, Check>> = {
  backdrop: address,
  challenge: share,
  dropper: address,
  faces,
  server: address,
  share,
};
