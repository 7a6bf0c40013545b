import { css, html } from 'lit';
import type { GameTypes } from '../../../core/rules.js';
import type { Feature, GameContext } from '../../../element/context.js';
import type { Dialog } from '../../../element/dialogs/dialog.js';
import { nameFieldStyles, renderNameField } from '../../../element/naming/name-field.js';
import { rankText } from '../../../element/naming/rank-text.js';
import { strings as namingStrings } from '../../../element/naming/strings.js';
import type { Text } from '../../../element/text.js';
import type { KnownRun } from '../../../platform/server/known-runs.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import type { ResultSender } from '../../../platform/server/result-sender.js';
import type { Additions } from '../keeper.js';
import { dataOf, stageOf } from '../run-data.js';
import { BERTH, Berth, berthStyles } from './berth.js';
import type { DealtRuns } from './dealt-runs.js';
import { entryStyles, type EntryForm } from './entry-form.js';
import { missingRewards, renderPrize, rewardOffers, Rewards, rewardStyles } from './rewards.js';
import { strings } from './strings.js';

const styles = css`
  .standing [part='rank'] {
    color: var(--ink);
  }
  /* A ranked result has more to tell in the same room. */
  .over .dialog:has([part='rank']) {
    gap: 4px;
  }
  .over .dialog:has([part='rank']) .figure {
    font-size: clamp(22px, 7cqmin, 46px);
  }
`;

/** Any other refusal is of the moves. That of a ban has its own line. */
const REASONS: Record<string, string> = {
  'too-late': 'refusedLate',
  'not-found': 'refusedLate',
  incomplete: 'refusedUnfinished',
  banned: '',
};

const textOf = <T extends GameTypes>({ text }: GameContext<T>): Text =>
  text.with({ ...namingStrings, ...strings });

/** What only a server's board has to say: a result's rank, the rewards, the name, and another device's moves. */
export class ServerLines<T extends GameTypes> implements Feature<T> {
  readonly #link: LeaderboardLink;
  readonly #sender: ResultSender;
  readonly #runs: DealtRuns<T>;
  readonly #form: EntryForm;
  readonly #rewards = new Rewards<T>();
  readonly #berth = new Berth<T>();
  #isStyled = false;
  /** The day and the revision whose rank was last asked for. */
  #rankedFor: string | undefined;

  constructor(link: LeaderboardLink, sender: ResultSender, runs: DealtRuns<T>, form: EntryForm) {
    this.#link = link;
    this.#sender = sender;
    this.#runs = runs;
    this.#form = form;
  }

  updated(context: GameContext<T>): void {
    if (!this.#isStyled)
      for (const more of [nameFieldStyles, rewardStyles, entryStyles, berthStyles, styles])
        context.addStyles(more);
    this.#isStyled = true;
    this.#berth.updated(context);
    // The board tells only today's rank.
    const { day, runId } = context.facts;
    const { board, runs, revision } = this.#link;
    const subject = `${day} ${revision}`;
    if (runs.find(runId)?.verdict !== 'ranked' || day === board?.day || subject === this.#rankedFor)
      return;
    this.#rankedFor = subject;
    this.#link.scores(1, undefined, day).catch(() => {});
  }

  notice(context: GameContext<T>): string | undefined {
    const { facts, isInPlay } = context;
    const isPractice = isInPlay && !context.plan.isAside && !facts.ranked && !dataOf(facts).isLate;
    return isPractice ? textOf(context)('practiceRun') : undefined;
  }

  cover(context: GameContext<T>): Dialog | undefined {
    const { news: caughtUp } = this.#runs.catchUp;
    if (caughtUp?.runId !== context.facts.runId || stageOf(context) === 'over') return undefined;
    const text = textOf(context);
    const dismiss = (): void => {
      this.#runs.catchUp.news = undefined;
      context.update();
    };
    return {
      kind: 'caught-up',
      title: text('caughtUp'),
      text: caughtUp.lost ? text('movesLost', { count: caughtUp.lost }) : '',
      choices: [{ label: text('resume'), action: dismiss }],
      dismiss,
      isUnasked: true,
    };
  }

  dialog(usual: Dialog, context: GameContext<T>): Dialog {
    if (usual.kind !== 'start') return usual;
    const { isBusy, missingDay } = this.#runs;
    if (missingDay && missingDay === context.plan.slot)
      return { ...usual, title: textOf(context)('noGameThen'), text: '', choices: [] };
    if (!isBusy) return usual;
    const label = textOf(context)('starting');
    return { ...usual, choices: usual.choices.map((start) => ({ ...start, label, action() {} })) };
  }

  additionsTo({ kind }: Dialog, context: GameContext<T>): Additions {
    const { board, runs } = this.#link;
    const { facts, plan } = context;
    const text = textOf(context);
    if (dataOf(facts).isLate || !board)
      return { lines: [kind === 'over' && !board && text('practiceRun')] };
    if (kind === 'start') {
      const rewards = this.#rewards.render(context, board, missingRewards(context, board));
      return {
        lines: rewardOffers(context, board).map(renderPrize),
        body: [rewards, this.#form.render(text)],
      };
    }
    if (kind !== 'over') {
      // A result that has yet to go can still be given its name.
      const last = runs.in(plan.slot);
      const name = last?.isHandedIn && !last.verdict && this.#nameField(context, last);
      return { body: [this.#rewards.render(context, board), name || undefined] };
    }
    if (!dataOf(facts).isDealt) return { lines: [text('practiceRun')] };
    const known = runs.find(facts.runId);
    const { runId, lost } = this.#runs.catchUp.news ?? {};
    // By time or moves, a run that was not won is in no list.
    const isListed = facts.ranked && (context.rankBy === 'score' || !!context.figure);
    const name = known && isListed ? this.#nameField(context, known) : undefined;
    return {
      lines: [
        html`<span aria-live="polite">${this.#verdict(context, known)}</span>`,
        !known?.verdict && this.#link.trouble && this.#riskOfDelay(context),
        runId === facts.runId && (lost ? text('movesLost', { count: lost }) : text('caughtUp')),
      ],
      body: [
        name || board.rewards?.length ? BERTH : undefined,
        this.#rewards.render(context, board, known && missingRewards(context, board, known)),
        name,
      ],
    };
  }

  #riskOfDelay(context: GameContext<T>): string | undefined {
    if (context.ownGame.options.timeLimit) return textOf(context)('movesAtRisk');
    return context.rankBy === 'time' && context.figure ? textOf(context)('timeRunsOn') : undefined;
  }

  #verdict(context: GameContext<T>, known: KnownRun | undefined): unknown {
    const text = textOf(context);
    const { ranked, day } = context.facts;
    const { verdict = ranked ? undefined : 'too-late' } = known ?? {};
    if (!verdict) return text(this.#sender.isStuck || this.#link.trouble ? 'unsent' : 'sending');
    if (verdict === 'checking') return text('checking');
    if (verdict !== 'ranked') {
      const reason = REASONS[verdict] ?? 'refusedMoves';
      return `${text('refused')} ${reason && text(reason)}`;
    }
    const place = this.#link.ranks.get(day!);
    return place && html`<b part="rank">${rankText(text, place.rank, place.total)}</b>`;
  }

  #nameField(context: GameContext<T>, { runId, isNamed }: KnownRun): unknown {
    const sender = this.#sender;
    const { runs, board } = this.#link;
    const isRefused = sender.naming === 'refused';
    if (isNamed && !isRefused) return undefined;
    const text = textOf(context);
    const save = async (name: string): Promise<void> => {
      await sender.rename(name);
      runs.amend(runId, { isNamed: sender.naming !== 'refused' });
      // The other buttons move to where the field was.
      if (sender.naming !== 'refused') context.guardPresses();
      context.update();
    };
    const label = text(isRefused ? 'nameRefused' : 'yourName');
    return renderNameField(text, label, board?.player?.name ?? '', save);
  }
}
