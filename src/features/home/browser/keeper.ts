import { isDay, type Day } from '../../../core/days.js';
import type { Allowance } from '../../../core/option.js';
import type { GameTypes } from '../../../core/rules.js';
import { isDailySeed } from '../../../core/seed.js';
import { statsOf, type RunResult } from '../../../core/stats.js';
import type { ElementContext, Feature, GameContext } from '../../../element/context.js';
import { daySettings } from '../../../element/day-settings.js';
import { patiently } from '../../../platform/storage/patience.js';
import { surveySaves } from '../../../platform/storage/save-list.js';
import type { PlayersRecord } from '../../../runtime/home.js';
import type { Change, Plan } from '../../../runtime/session.js';
import { addressOf } from '../../../runtime/sessions.js';
import type { Calendar, Keeper } from '../keeper.js';
import { stageOf } from '../run-data.js';
import { Attempts } from './attempts.js';

/** Keeps the attempts and the record in this browser, and deals each day from its date. */
export class BrowserKeeper<T extends GameTypes> implements Keeper<T> {
  readonly features: Feature<T>[];

  readonly #element: ElementContext<T>;
  readonly #attempts: Attempts<T>;
  /** For each day on which a ranked run was begun: whether it is unfinished. */
  #begun = new Map<Day, boolean>();
  /** The game, save key and variant that those are of. */
  #series: string | undefined;

  constructor(element: ElementContext<T>, allowed: () => Allowance) {
    this.#element = element;
    this.#attempts = new Attempts(element, allowed);
    this.features = [this.#attempts, { changed: (...news) => this.#noteDays(...news) }];
  }

  get calendar(): Calendar {
    return { zone: this.#element.read(daySettings).timeZone, skewMs: 0, isWeekly: false };
  }

  standingOn(today: Day): ReturnType<Keeper<T>['standingOn']> {
    const attemptsLeft = this.#attempts.leftOn(today);
    const barred = attemptsLeft === 0 ? 'no-attempts' : undefined;
    return { player: '', attemptsLeft, barred, revision: 0 };
  }

  unfinishedBefore(today: Day): Day | undefined {
    const latest = [...this.#begun.keys()]
      .filter((day) => day < today)
      .sort()
      .at(-1);
    return this.#begun.get(latest!) ? latest : undefined;
  }

  isDaily({ options }: Plan<T>): boolean {
    return isDailySeed(options.seed);
  }

  complete(plan: Plan<T>): Plan<T> | undefined {
    if (!this.#attempts.areKnownFor(plan)) return undefined;
    return plan.slot ? { ...plan, options: { ...plan.options, seed: plan.slot } } : plan;
  }

  async recordOn(day: Day, results: RunResult[], best: number): Promise<PlayersRecord> {
    return { stats: statsOf(results, best, day, this.calendar.zone), results };
  }

  #noteDays(_: Change<T>, context: GameContext<T>): void {
    const { plan, rules, facts, fetch, update } = context;
    if (!plan.slot || plan.isPractice || plan.isAside) return;
    const [game, key, variant] = addressOf(rules, plan) ?? [];
    const series = String([key, context.ownGame.variant]);
    if (series !== this.#series) {
      this.#series = series;
      const begun = (this.#begun = new Map<Day, boolean>());
      // However late storage answers, what it knows is taken. What was seen on the board is newer.
      const survey = async (): Promise<void> => {
        for (const { seed, isBegun, isRanked, status } of await surveySaves({ game, key, variant }))
          if (isDay(seed) && isBegun && isRanked && !begun.has(seed))
            begun.set(seed, status === 'playing');
        update();
      };
      if (key) void fetch(() => patiently(survey()), { isNeededToDraw: true });
    }
    const stage = stageOf(context);
    if (stage !== 'untouched') this.#begun.set(plan.slot, stage === 'under-way' && facts.ranked);
    else if (this.#begun.has(plan.slot)) this.#begun.set(plan.slot, false);
  }
}
