// An invitation is a secret. Its first letter says what it leads to.
import { randomBytes } from 'node:crypto';
import { refuse } from './http-refusal.js';

/** It has only letters and digits, since a messenger leaves a closing hyphen out of a link. */
export function newInvite(kind: 'match' | 'league'): string {
  return kind[0] + randomBytes(12).toString('hex');
}

export const isForMatch = (invite: string): boolean => invite.startsWith('m');

export const noSuchInvite = (): Error =>
  refuse('not-found', 'This invitation has lapsed or been withdrawn, or never was one.');
