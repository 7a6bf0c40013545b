// Reads what a player wrote in an entry form. No refusal repeats an answer.
import { domainToASCII } from 'node:url';
import { quote } from '../../../src/core/values.js';
import type { Question } from '../config/schema.js';
import { hash } from '../hash.js';
import { tidyLine } from '../names.js';
import { refuseAnswer } from '../http-refusal.js';
import type { Answer } from '../store/answers.js';

const LONGEST = 500;

/** So many code units hold the longest answer, however its letters are written. */
const MOST_CODE_UNITS = 4 * LONGEST;

const EMAIL = /^[^\s@"(),:;<>[\\\]]{1,64}@([\p{L}\p{M}\p{N}-]+\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

/** Changes with any field, so that a page can say which wording it showed. */
export function formVersion(questions: Question[]): string {
  return hash(JSON.stringify(questions)).slice(0, 16);
}

/** Without the wide letters of an Asian keyboard, or what comes along when an address is copied. */
function plainEmail(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('\u3002', '.')
    .trim()
    .replace(/^mailto:|\.$/gi, '');
}

function valueOf({ name, type, required }: Question, given: unknown): Answer['value'] {
  const fault = (problem: string): Error =>
    refuseAnswer(name, `The answer to ${quote(name)} ${problem}.`);
  if (type === 'checkbox') {
    const value = given ?? false;
    if (typeof value !== 'boolean') throw fault('must be true or false');
    if (required && !value) throw fault('must be ticked');
    return value;
  }
  const typed = given ?? '';
  if (typeof typed !== 'string') throw fault('must be text');
  const text = tidyLine(typed.slice(0, MOST_CODE_UNITS));
  if (typed.length > MOST_CODE_UNITS || [...text].length > LONGEST)
    throw fault(`may have at most ${LONGEST} characters`);
  if (required && !text) throw fault('is needed');
  if (type === 'text' || !text) return text;
  const email = plainEmail(text);
  if (!EMAIL.test(email)) throw fault('must be an email address');
  return email;
}

/** Refuses the first bad answer with `bad-entry`. */
export function readAnswers(questions: Question[], filled: Record<string, unknown>): Answer[] {
  const stray = Object.keys(filled).find((field) => !questions.some(({ name }) => name === field));
  if (stray !== undefined)
    throw refuseAnswer(stray.slice(0, 64), `The form has no field ${quote(stray)}.`);
  return questions.map((question) => {
    const { name, label, type } = question;
    const given = Object.hasOwn(filled, name) ? filled[name] : undefined;
    return { name, label, type, value: valueOf(question, given) };
  });
}

/** The form's first email address, in the one spelling that all ways to write it share. */
export function emailOf(answers: Answer[]): string | undefined {
  const email = answers.find(({ type }) => type === 'email')?.value as string | undefined;
  if (!email) return undefined;
  const [mailbox, domain] = email.toLowerCase().split('@');
  return `${mailbox}@${domainToASCII(domain) || domain}`;
}
