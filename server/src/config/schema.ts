// The form of the config. Each field's error completes "it must be …".
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { zoneOption } from '../../../src/core/day-options.js';
import { isDay } from '../../../src/core/days.js';
import { MAX_DOCUMENT_TEXT } from '../../../src/core/limits.js';
import { PERIODS } from '../periods.js';

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const names = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code }) => (code === 'unrecognized_keys' ? names : `an object with ${names}`),
  });
}

function whole(least: number, most = 1e9): z.ZodInt {
  const error = `a whole number from ${least} ${most < 1e9 ? `to ${most}` : 'up'}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

/** A count from 1 up, which is `Infinity` unless it is set. */
const allowance = z
  .custom<number | 'unlimited'>(
    (value) => value === 'unlimited' || whole(1).safeParse(value).success,
    {
      error: 'a whole number from 1 up, or "unlimited"',
    },
  )
  .default('unlimited')
  .transform((value) => (value === 'unlimited' ? Infinity : value));

function textThat(error: string, isGood: (text: string) => boolean): z.ZodString {
  return z.string({ error }).trim().refine(isGood, { error });
}

const isLine = (text: string): boolean => /^\P{Cc}{1,200}$/u.test(text);

/** The sign that an editor leaves where it has read a file in the wrong encoding. */
const LOST_LETTER = '\ufffd';

const line = textThat('text of 1 to 200 characters', isLine).refine(
  (text) => !text.includes(LOST_LETTER),
  { error: `text with no ${LOST_LETTER}, which stands for a letter that was lost on the way` },
);

function isZone(text: string): boolean {
  try {
    return ![undefined, 'local'].includes(zoneOption.parse(text));
  } catch {
    return false;
  }
}

function isMoment(text: string): boolean {
  const hasForm = /^.{10}([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d))?$/.test(text);
  return hasForm && isDay(text.slice(0, 10)) && !Number.isNaN(Date.parse(text));
}

const moment = textThat(
  'a date such as "2027-02-01", or a time with its zone such as "2027-02-01T18:00Z"',
  isMoment,
);

/** A sandboxed frame's origin is `null`. */
const ODD_ORIGINS = ['*', 'null'];

function isOrigin(text: string): boolean {
  const hasForm = /^[a-z-]+:\/\/[^/?#*@\s]+\/?$/i.test(text) && URL.canParse(text);
  return hasForm || ODD_ORIGINS.includes(text);
}

const origin = textThat(
  'an origin such as "https://news.example", "null" or "*"',
  isOrigin,
).transform((text) =>
  ODD_ORIGINS.includes(text) ? text : `${new URL(text).protocol}//${new URL(text).host}`,
);

const word = textThat('a word', (text) => isLine(text) && /[\p{L}\p{N}\p{So}]/u.test(text));
const words = z.array(word, { error: 'a list of words' }).default([]);

const PERIOD_LIST = `a list of one or more of ${PERIODS.join(', ')}`;

const sentences = textThat('text of 1 to 500 characters', (text) => /^\P{Cc}{1,500}$/u.test(text));

const score = whole(0);
const codes = z.array(line, { error: 'a list of codes' }).default([]);

const MOST_TIERS = 20;
const TIER_LIST = `a list of up to ${MOST_TIERS} rewards`;

const tier = fields({ score, label: line.optional(), codes, tier: whole(0, 9999).optional() });

const MOST_QUESTIONS = 12;
const QUESTION_LIST = `a list of up to ${MOST_QUESTIONS} fields`;
const QUESTION_TYPES = ['text', 'email', 'checkbox'] as const;

const question = fields({
  name: textThat('a letter, and then up to 63 letters, digits, - and _', (text) =>
    /^\p{L}[\p{L}\p{N}_-]{0,63}$/u.test(text),
  ),
  label: sentences,
  type: z.enum(QUESTION_TYPES, { error: `one of ${QUESTION_TYPES.join(', ')}` }).default('text'),
  required: z.boolean({ error: 'true or false' }).default(false),
});

const ruleOptions = z.record(z.string(), z.unknown(), { error: 'an object of rule options' });

const webhook = textThat(
  'a URL such as "https://shop.example/hooks/arcade", with no password in it',
  (text) => /^https?:\/\/[^@/\s]+(\/\S*)?$/i.test(text) && URL.canParse(text),
);

export const boardSchema = fields({
  game: z.union([z.string(), z.number()], { error: 'the id of a game' }).transform(String),
  options: ruleOptions.default({}),
  seed: z
    .union([line, z.number()], { error: '"random", "daily", or text that is the seed itself' })
    .transform(String)
    .optional(),
  timeZone: textThat('UTC, or an IANA name such as "Europe/Berlin"', isZone)
    .default('UTC')
    .transform(
      (name) =>
        new Intl.DateTimeFormat('en', { timeZone: zoneOption.parse(name) }).resolvedOptions()
          .timeZone,
    ),
  attempts: allowance,
  opens: moment.optional(),
  closes: moment.optional(),
  graceSeconds: whole(0, 3600).default(10),
  periods: z
    .array(z.enum(PERIODS, { error: `one of ${PERIODS.join(', ')}` }), { error: PERIOD_LIST })
    .min(1, { error: PERIOD_LIST })
    .optional(),
  replays: z.literal([true, false, 'always'], { error: 'true, false or "always"' }).default(true),
  readersOnly: z.boolean({ error: 'true or false' }).default(false),
  reward: fields({ score, label: line.optional(), codes }).optional(),
  rewards: z.array(tier, { error: TIER_LIST }).max(MOST_TIERS, { error: TIER_LIST }).optional(),
  title: line.optional(),
  description: sentences.optional(),
  look: z
    .record(z.string(), z.unknown(), { error: "an object of the tag's attributes and colours" })
    .default({}),
  entry: z
    .array(question, { error: QUESTION_LIST })
    .max(MOST_QUESTIONS, { error: QUESTION_LIST })
    .default([]),
  rankBy: z.enum(['score', 'time', 'moves'], { error: 'score, time or moves' }).optional(),
  seats: z.literal([1, 2], { error: '1 or 2' }).default(1),
  moveSeconds: whole(1, 30 * 24 * 3600).optional(),
  every: z.enum(['day', 'week'], { error: 'day or week' }).default('day'),
  puzzles: z.record(z.string(), ruleOptions, { error: 'an object of puzzles by date' }).optional(),
});

/** Room for the longest replay, also if it is sent as JSON within JSON. */
const REQUEST_BYTES = 2 * MAX_DOCUMENT_TEXT;

const limits = fields({
  requestBytes: whole(1000, 3 * REQUEST_BYTES).default(REQUEST_BYTES),
  playersPerAddress: whole(1).default(2000),
  runsPerPlayer: whole(1).default(100),
  runsPerAddress: whole(1).default(10_000),
  resultsPerPlayer: whole(1).default(200),
  resultsPerAddress: whole(1).default(20_000),
  movesPerPlayer: whole(1).default(3000),
  streamsPerPlayer: whole(1).default(20),
  streamsPerAddress: whole(1).default(2000),
  codesPerAddress: whole(1).default(10),
  checkThreads: whole(1, 256).default(availableParallelism()),
  checkQueue: whole(0).default(10_000),
  checkSeconds: whole(1, 600).default(300),
  checkMegabytes: whole(32, 8192).default(96),
});

export const configSchema = fields({
  origins: z.array(origin, { error: 'a list of origins' }).default([]),
  boards: z.record(z.string(), boardSchema, { error: 'an object of boards by name' }).default({}),
  proxies: whole(0, 10).default(0),
  blockedWords: words,
  allowedWords: words,
  keepDays: allowance,
  limits: limits.prefault({}),
  webhook: webhook.optional(),
});

export type BoardFields = z.output<typeof boardSchema>;
export type Question = z.output<typeof question>;
export type Limits = z.output<typeof limits>;
export type ConfigFields = z.output<typeof configSchema>;
