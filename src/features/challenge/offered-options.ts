import { hashOfRules, type Challenge } from '../../core/challenge.js';
import { isDay } from '../../core/days.js';
import { text, type AnySchema } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext } from '../../element/context.js';
import type { Plan } from '../../runtime/session.js';

/** A challenge's options, if this element offers those rules and that seed. */
export function offeredOptions<T extends GameTypes>(
  { rules, read, optionsWith }: ElementContext<T>,
  { options: own, open = [], slot: day, hasFixedRules }: Plan<T>,
  { seed, ...challenge }: Challenge,
): T['options'] | undefined {
  // A daily that can still be played must not be practised.
  const isSeedOffered = day ? !isDay(seed) || seed < day : !own.seed || own.seed === seed;
  if (!isSeedOffered || challenge.rulesVersion !== rules.rulesVersion) return undefined;
  if (hashOfRules(rules, own) === challenge.rules) return { ...own, seed };
  if (hasFixedRules) return undefined;
  const free = Object.entries(rules.options as AnySchema).filter(
    ([name, { isStage }]) => open.includes(name) || (isStage && !read({ [name]: text })[name]),
  );
  try {
    const options = optionsWith(
      Object.fromEntries(free.map(([name]) => [name, challenge.options[name]])),
    );
    return hashOfRules(rules, options) === challenge.rules ? { ...options, seed } : undefined;
  } catch {
    return undefined;
  }
}
