import { quote } from '../core/values.js';
import { readFace, readList } from '../features/faces/face-reader.js';
import { shareSettings } from '../features/share/share-link.js';
import type { AllowedOrigins } from './origins.js';

type Check = (written: string, allowed: AllowedOrigins) => string;

const address: Check = (written, allowed) => written.trim() && allowed.check(written);

const share: Check = (written, allowed) => {
  const link = shareSettings.share.parse(written);
  if (link === undefined) throw Error(`it must be ${shareSettings.share.allowed}`);
  return typeof link === 'string' ? allowed.check(link) : String(link);
};

/** The element is given what its own reader found, with every picture's address in full. */
const faces: Check = (written, allowed) => {
  if (!written.trim()) return '';
  const list = readList(written);
  if (!list) throw Error('it must be a list or an object');
  const entries = Object.entries(list).map(([key, face]): [string, object | null] => {
    if ((face ?? '') === '') return [key, null];
    const { text, src, label } = readFace(face, quote(key), '');
    return [key, { text, label, src: src && allowed.check(src) }];
  });
  return JSON.stringify(
    Array.isArray(list) ? entries.map(([, face]) => face) : Object.fromEntries(entries),
  );
};

/** The attributes that can hold a URL. Each check gives the value to set, or throws the cause. */
export const ADDRESS_CHECKS: Partial<Record<string, Check>> = {
  backdrop: address,
  dropper: address,
  faces,
  server: address,
  share,
};
