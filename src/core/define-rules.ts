import { commonOptions, type AnySchema, type CommonSchema, type OptionsOf } from './option.js';
import type { RealTimeRules } from './real-time-controller.js';
import type { CommonState, GameTypes, Rules } from './rules.js';
import { isCount, isRecord, quote } from './values.js';
import type { VersusRules } from './versus-controller.js';

type WithCommon<Own> = Omit<CommonSchema, keyof Own> & Own;

export interface SpecTypes<State extends CommonState, Move, Own> {
  schema: WithCommon<Own>;
  options: Omit<OptionsOf<WithCommon<Own>>, 'timeLimit'> & GameTypes['options'];
  /** A first state's `won: false` does not mean that it is always so. */
  state: Omit<State, 'won'> & CommonState;
  move: Move;
}

type AnyRules<T extends GameTypes> = RealTimeRules<T> & VersusRules<T>;

/** Rules as an author writes them. What is left out gets the usual value. */
export type RulesSpec<State extends CommonState, Move, Own> = Pick<
  Rules<SpecTypes<State, Move, Own>>,
  'id' | 'play' | 'legalMoves' | 'outcome'
> &
  Partial<Omit<AnyRules<SpecTypes<State, Move, Own>>, 'options' | 'start'>> & {
    options?: Own;
    start(options: SpecTypes<CommonState, Move, Own>['options']): State;
  };

function check(rules: unknown): void {
  if (!isRecord(rules)) throw TypeError(`A game's rules must be an object, not ${quote(rules)}.`);
  const { id, rulesVersion = 1, rankBy = 'score', options = {} } = rules;
  if (typeof id !== 'string' || !/^[\w-]+$/.test(id))
    throw TypeError(`A game's id must be letters, digits and hyphens, not ${quote(id)}.`);
  for (const name of ['start', 'play', 'legalMoves', 'outcome'])
    if (typeof rules[name] !== 'function')
      throw TypeError(`The rules of ${id} need the function ${name}().`);
  if (!isCount(rulesVersion) || rulesVersion === 0)
    throw TypeError(`The rulesVersion of ${id} must be a whole number from 1 up.`);
  if (!['score', 'time', 'moves'].includes(rankBy as string))
    throw TypeError(`The rankBy of ${id} must be score, time or moves, not ${quote(rankBy)}.`);
  for (const [name, option] of Object.entries(options as object)) {
    if (!isRecord(option) || typeof option.parse !== 'function')
      throw TypeError(`The option ${name} of ${id} must be declared, as by between() or oneOf().`);
  }
}

/** A replay may have come through a database, which keeps an object's keys in any order. */
function canonical(move: unknown): string | undefined {
  return JSON.stringify(move, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/** For rules with no `readMove`: their `play` is given only moves that `legalMoves` lists. */
function onlyListedMoves<T extends GameTypes>(
  rules: Pick<Rules<T>, 'play' | 'legalMoves'>,
): Pick<Rules<T>, 'readMove' | 'play'> {
  return {
    readMove(input) {
      try {
        return JSON.parse(canonical(input)!) as T['move'];
      } catch {
        return undefined;
      }
    },
    play(state, move, options) {
      const wanted = canonical(move);
      const listed = rules.legalMoves(state, options).find((one) => canonical(one) === wanted);
      return listed === undefined ? undefined : rules.play(state, listed, options);
    },
  };
}

/** Checks a game's rules, and adds the options that every game has and whatever else is left out. */
export function defineRules<
  State extends CommonState,
  Move,
  Own extends AnySchema = Record<never, never>,
>(spec: RulesSpec<State, Move, Own>): Rules<SpecTypes<State, Move, Own>> {
  check(spec);
  const rules = {
    rulesVersion: 1,
    ...spec,
    ...(!spec.readMove && onlyListedMoves(spec)),
    options: { ...commonOptions(1), ...spec.options },
  };
  return rules as unknown as ReturnType<typeof defineRules<State, Move, Own>>;
}
