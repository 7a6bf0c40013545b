import { dayOption, zoneOption } from '../core/day-options.js';

/** The readers of `time-zone` and `first-day`, which come with whatever first needs a calendar. */
export const daySettings = { timeZone: zoneOption, firstDay: dayOption };
