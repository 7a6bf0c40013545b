// The part of the kit that needs no browser. All of it is public.
export { defineRules } from '../core/define-rules.js';
export { allowance, between, deferred, flag, oneOf } from '../core/option.js';
export { hashText, Random } from '../core/random.js';

export type { Option } from '../core/option.js';
export type { GameTypes, Rules, TypesOf } from '../core/rules.js';
