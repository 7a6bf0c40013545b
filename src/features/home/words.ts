import { html } from 'lit';
import type { Day } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import type { Action, Feature, GameContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import { dailyName, dateText } from '../../element/day-text.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import type { Tool } from '../../element/frame/tool.js';
import type { Home } from '../../runtime/home.js';
import { offerOf, type Offer, type Step } from '../../runtime/offer.js';
import type { Change } from '../../runtime/session.js';
import type { Daily } from './daily.js';
import type { Keeper } from './keeper.js';
import { obstacleText } from './obstacle-text.js';
import { stageOf } from './run-data.js';
import { renderStanding, StandingLines } from './standing-lines.js';
import { standingStyles } from './standing-styles.js';
import { strings } from './strings.js';

/** Where the host has put its own way to sign in. */
const SIGN_IN = html`<slot name="start"></slot>`;

const beginsRun = ({ part = '' }: { part?: string }): boolean =>
  ['new-game', 'next-level'].includes(part);

/** Puts the offer into the toolbar and the dialogs, and lets nothing be done that it does not hold. */
export class Words<T extends GameTypes> implements Feature<T> {
  readonly #home: Home;
  readonly #keeper: Keeper<T>;
  readonly #daily: Daily<T>;
  readonly #lines = new StandingLines<T>();
  /** Absent until a run of this home is on the board. */
  #context: GameContext<T> | undefined;
  #isAside = false;
  #isStyled = false;

  constructor(home: Home, keeper: Keeper<T>, daily: Daily<T>) {
    this.#home = home;
    this.#keeper = keeper;
    this.#daily = daily;
  }

  get #offer(): Offer {
    const context = this.#context;
    // Autoplay spends no attempt.
    if (this.#isAside || context?.plan.isPractice)
      return { obstacle: undefined, steps: ['new-run'], outlook: undefined };
    return offerOf(this.#home.standing, context ? stageOf(context) : 'untouched');
  }

  /** Without a server, a new run can still be practice. */
  get #isBarred(): boolean {
    const { obstacle, steps } = this.#offer;
    return !!obstacle && !steps.includes('practise');
  }

  allows({ kind }: Action<T>): boolean {
    const context = this.#context;
    const isBeginning = (kind === 'move' || kind === 'start') && context;
    const beginsOne = kind === 'new-game' || (isBeginning && stageOf(context) === 'untouched');
    return !beginsOne || !this.#isBarred;
  }

  changed(_: Change<T>, context: GameContext<T>): void {
    this.#follow(context);
  }

  updated(context: GameContext<T>): void {
    this.#follow(context);
    if (!this.#isStyled) context.addStyles(standingStyles);
    this.#isStyled = true;
    this.#lines.updated(context);
  }

  subtitle(context: GameContext<T>): unknown {
    const { daily } = this.#home.standing;
    if (!daily || !this.#context) return undefined;
    const day = this.#nameOf(context.plan.slot ?? daily.day, context);
    const isPast = daily.reason === 'archive' || daily.reason === 'fixed';
    return html`<div part="day">
      ${isPast ? context.text.with(strings)('pastDay', { day }) : day}
    </div>`;
  }

  tools(usual: Tool[]): Tool[] {
    const disabled = this.#isBarred;
    return usual.map((tool) => (disabled && beginsRun(tool) ? { ...tool, disabled } : tool));
  }

  cover(context: GameContext<T>): Dialog | undefined {
    const text = context.text.with(strings);
    // What is still on the board is another player's.
    if (this.#isAside) return undefined;
    if (!this.#context && context.isLoading && this.#keeper.leaderboard)
      return { kind: 'barred', title: text('loading'), choices: [] };
    if (this.#daily.isAsking) {
      const day = this.#home.standing.daily!.unfinished!;
      const date = dateText(text, day, { month: 'long', day: 'numeric' });
      return {
        kind: 'earlier',
        title: text('unfinishedTitle'),
        text: text('unfinishedText', { date }),
        choices: this.#choicesFor(['unfinished', 'today'], [], context),
        dismiss: this.#home.goToToday,
      };
    }
    const isWaiting = !!this.#context && stageOf(context) === 'untouched';
    return isWaiting && this.#isBarred ? { kind: 'start', title: '', choices: [] } : undefined;
  }

  dialog(usual: Dialog, context: GameContext<T>): Dialog {
    if (!this.#context) return usual;
    const offer = this.#offer;
    if (usual.kind === 'start') return this.#start(usual, context, offer);
    if (usual.kind === 'over') return this.#result(usual, context, offer);
    if (!usual.choices.some(beginsRun) && usual.kind !== 'paused') return usual;

    const steps = offer.steps.filter((step) => step !== 'retry' && step !== 'practise');
    if (usual.kind === 'confirm' && steps[0] === 'today') {
      const choices = [...this.#choicesFor(['today'], [], context), usual.choices.at(-1)!];
      return { ...usual, title: context.text.with(strings)('todaysGame'), text: '', choices };
    }
    const canBegin = !this.#isBarred && steps[0] !== 'today';
    const others = steps.filter((step) => step !== 'new-run' && usual.kind !== 'confirm');
    const choices = [
      ...usual.choices.filter((choice) => canBegin || !beginsRun(choice)),
      ...this.#choicesFor(others, [], context),
    ];
    const outlook = usual.kind === 'confirm' && this.#outlook(context, offer);
    return { ...usual, body: [renderStanding([outlook]), usual.body], choices };
  }

  #follow(context: GameContext<T>): void {
    if (context.isLoading) return;
    this.#isAside = !!context.plan.isAside;
    this.#context = this.#isAside ? undefined : context;
    if (this.#isAside) return;
    this.#lines.readStreak(context, this.#home.standing);
  }

  #start(usual: Dialog, context: GameContext<T>, offer: Offer): Dialog {
    const { obstacle, steps } = offer;
    const dialog: Dialog = obstacle
      ? {
          ...usual,
          ...obstacleText(context.text, obstacle, this.#home.standing),
          ...(steps.includes('retry') && !steps.includes('practise') && { text: '' }),
          kind: 'barred',
          body: obstacle === 'sign-in' ? SIGN_IN : undefined,
        }
      : usual;
    const { lines = [], body } = this.#keeper.additionsTo?.(dialog, context) ?? {};
    return {
      ...dialog,
      body: [renderStanding([...lines, this.#outlook(context, offer)]), body, dialog.body],
      choices: this.#choicesFor(steps, usual.choices, context),
    };
  }

  #result(usual: Dialog, context: GameContext<T>, offer: Offer): Dialog {
    const { standing } = this.#home;
    const { obstacle, steps } = offer;
    const { lines = [], body } = this.#keeper.additionsTo?.(usual, context) ?? {};
    const counts = standing.daily && context.facts.ranked && !this.#keeper.isPending?.(context);
    const why = obstacle && obstacleText(context.text, obstacle, standing).title;
    const facts = [
      ...lines,
      counts && this.#lines.streak(context, standing),
      why && html`<span part="barred">${why}</span>`,
      this.#outlook(context, offer),
    ];
    const [next, ...later] = steps;
    return {
      ...usual,
      body: [usual.body, renderStanding(facts), obstacle === 'sign-in' ? SIGN_IN : undefined, body],
      choices: [
        ...(next === 'new-run'
          ? usual.choices
          : [
              ...this.#choicesFor(steps.slice(0, 1), [], context),
              ...usual.choices.filter((choice) => !beginsRun(choice)),
            ]),
        ...this.#choicesFor(later, [], context),
      ],
    };
  }

  #outlook(context: GameContext<T>, offer: Offer): unknown {
    return this.#lines.outlook(context, this.#home.standing, offer);
  }

  #nameOf(day: Day, { text, read }: GameContext<T>): string {
    return dailyName(text, day, { ...read(daySettings), isWeekly: this.#home.standing.isWeekly });
  }

  /** `starts` are the dialog's own ways to a new run. */
  #choicesFor(steps: Step[], starts: Choice[], context: GameContext<T>): Choice[] {
    const text = context.text.with(strings);
    const { goToToday, goToUnfinished, standing } = this.#home;
    const toToday = (): void => {
      context.answerOffer(true);
      goToToday();
    };
    const choicesFor: Record<Step, () => Choice[]> = {
      'new-run': () => starts,
      today: () => [{ label: text('todaysGame'), part: 'today', action: toToday }],
      unfinished: () => {
        const day = this.#nameOf(standing.daily!.unfinished!, context);
        return [{ label: text('finishDay', { day }), part: 'earlier', action: goToUnfinished }];
      },
      // On the start screen, to try again is to start.
      retry: () => [
        starts[0]
          ? { ...starts[0], label: text('retry'), part: 'start retry' }
          : { label: text('retry'), part: 'retry', action: () => this.#keeper.retry!() },
      ],
      practise: () => [
        { label: text('practise'), part: 'practice', action: () => this.#keeper.practise!() },
      ],
    };
    return steps.flatMap((step) => choicesFor[step]());
  }
}
