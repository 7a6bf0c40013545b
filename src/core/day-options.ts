import { isDay, type Day, type Zone } from './days.js';
import { plainWord, type Option } from './option.js';

export const zoneOption: Option<Zone> = {
  kind: 'text',
  default: 'UTC',
  allowed: 'UTC, local, or the name of a time zone such as Europe/Berlin',
  parse(input) {
    const zone = plainWord(input)
      .replace(/\s*\/\s*/g, '/')
      .replace(/\s+/g, '_');
    try {
      return zone === 'local'
        ? zone
        : new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
    } catch {
      return undefined;
    }
  },
};

/** A date with the year first, which is the one order that cannot be misread. `''` is none. */
export const dayOption: Option<Day> = {
  kind: 'text',
  default: '',
  allowed: 'a date such as 2027-01-31',
  parse(input) {
    const fields = plainWord(input).split(/\s*[\p{Pd}−./]\s*/u);
    const day = fields.map((field) => field.padStart(2, '0')).join('-');
    return isDay(day) ? day : undefined;
  },
};
