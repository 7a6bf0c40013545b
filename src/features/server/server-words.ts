import { css, html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import type { Tool } from '../../element/frame/tool.js';
import { nameFieldStyles, renderNameField } from '../../element/naming/name-field.js';
import { rankText } from '../../element/naming/rank-text.js';
import { strings as namingStrings } from '../../element/naming/strings.js';
import type { Text } from '../../element/text.js';
import type { Change } from '../../runtime/session.js';
import { isNewGame, renderStanding, StandingLines } from '../daily/standing-lines.js';
import { strings as dailyStrings } from '../daily/strings.js';
import type { BoardLink } from './board-link.js';
import type { Receipt } from './result-sender.js';
import type { ServedGame } from './served-game.js';
import { strings } from './strings.js';

const styles = css`
  .standing [part='rank'] {
    color: var(--ink);
  }
  .reward {
    padding: 4px 8px;
    border: 1.5px dashed var(--accent);
    border-radius: var(--small-radius);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  [part='reward'] {
    color: var(--accent);
    font-size: 16px;
    -webkit-user-select: all;
    user-select: all;
  }
  /* A ranked result has more to tell in the same room. */
  .over .dialog:has([part='rank']) {
    gap: 4px;
  }
  .over .dialog:has([part='rank']) .figure {
    font-size: clamp(22px, 7cqmin, 46px);
  }
`;

const BAR_KEYS = {
  upcoming: 'boardUpcoming',
  closed: 'boardClosed',
  banned: 'boardBanned',
  spent: 'noAttempts',
};

const textOf = <T extends GameTypes>({ text }: GameContext<T>): Text =>
  text.with({ ...namingStrings, ...dailyStrings, ...strings });

/** What the start screen and the result say of a server's board. */
export class ServerWords<T extends GameTypes> implements Feature<T> {
  readonly #link: BoardLink<T>;
  readonly #game: ServedGame<T>;
  readonly #lines = new StandingLines<T>();
  #isStyled = false;
  #hasSavedName = false;

  constructor(link: BoardLink<T>, game: ServedGame<T>) {
    this.#link = link;
    this.#game = game;
  }

  changed(change: Change<T>, context: GameContext<T>): void {
    if (this.#link.board?.daily) this.#lines.readStreak(change, context);
  }

  updated(context: GameContext<T>): void {
    if (!this.#isStyled) for (const more of [nameFieldStyles, styles]) context.addStyles(more);
    this.#isStyled = true;
    this.#lines.updated(context);
    // Saving took the focus to the buttons, and a player who types again means the field.
    const root = context.surface.getRootNode() as ShadowRoot;
    const field = root.querySelector<HTMLElement>('[part~=name]');
    if (field && this.#hasSavedName && root.activeElement) field.focus({ preventScroll: true });
    this.#hasSavedName &&= !field && context.dialog?.kind === 'over';
  }

  subtitle(context: GameContext<T>): unknown {
    const { board } = this.#link;
    return board?.daily ? this.#lines.day(context, context.facts.day ?? board.day) : undefined;
  }

  notice(context: GameContext<T>): string | undefined {
    const { facts, plan, isInPlay } = context;
    return plan.board && isInPlay && !facts.dealt ? textOf(context)('practiceRun') : undefined;
  }

  tools(usual: Tool[]): Tool[] {
    const disabled = !!this.#game.bar;
    return usual.map((tool) => (disabled && isNewGame(tool) ? { ...tool, disabled } : tool));
  }

  dialog(usual: Dialog, context: GameContext<T>): Dialog {
    if (usual.kind === 'start') return this.#start(usual, context);
    const choices = usual.choices.filter((choice) => !(this.#game.bar && isNewGame(choice)));
    if (usual.kind === 'confirm' && this.#link.attemptsLeft < Infinity)
      return { ...usual, body: renderStanding([this.#whatIsLeft(context)]), choices };
    if (usual.kind !== 'over') return { ...usual, choices };
    const { facts } = context;
    const { receipt } = this.#link.sender;
    const own = facts.dealt && receipt?.runId === facts.runId ? receipt : undefined;
    const lines = [
      own ? this.#verdict(context, own) : textOf(context)('practiceRun'),
      own && this.#link.board?.daily && this.#lines.streak(context),
      own && this.#whatIsLeft(context),
    ];
    const body = [
      usual.body,
      renderStanding(lines),
      own && this.#reward(context, own.answer?.noRewardLeft),
      own && this.#nameField(context, own),
    ];
    return { ...usual, body, choices };
  }

  #start(usual: Dialog, context: GameContext<T>): Dialog {
    const text = textOf(context);
    const { bar, isStarting, practise } = this.#game;
    const { board, isAway } = this.#link;
    if (bar) {
      const wait = bar === 'spent' && this.#whatIsLeft(context);
      const body = [renderStanding([wait]), this.#reward(context)];
      return { ...usual, title: text(BAR_KEYS[bar]), text: '', body, choices: [] };
    }
    const [start] = usual.choices;
    const label = isStarting ? text('starting') : isAway ? text('retry') : start.label;
    const choices: Choice[] = [{ ...start, label, ...(isStarting && { action() {} }) }];
    if (isAway) {
      if (!isStarting)
        choices.push({ label: text('practise'), part: 'practice', action: practise });
      return { ...usual, title: text('serverAway'), text: text('practiceOffer'), choices };
    }
    const { rewardScore: score, reward, rewardWaitsUntil, noRewardLeft } = board!;
    const isOnOffer = !reward && !rewardWaitsUntil && !noRewardLeft;
    const offer = score !== undefined && isOnOffer && text('rewardOffer', { score });
    const left = this.#link.attemptsLeft < Infinity && this.#whatIsLeft(context);
    const body = [renderStanding([offer, left]), this.#reward(context, noRewardLeft), usual.body];
    return { ...usual, body, choices };
  }

  #verdict(context: GameContext<T>, { answer, isRefused, isBeingChecked }: Receipt): unknown {
    const text = textOf(context);
    const delay = isBeingChecked ? 'checking' : this.#link.sender.isStuck ? 'unsent' : 'sending';
    const absence = isRefused ? 'refused' : delay;
    return html`<span aria-live="polite"
      >${answer ? html`<b part="rank">${rankText(text, answer.rank, answer.total)}</b>` : text(absence)}</span
    >`;
  }

  #whatIsLeft(context: GameContext<T>): unknown {
    const link = this.#link;
    const { board, attemptsLeft } = link;
    if (board?.state !== 'open') return undefined;
    if (attemptsLeft > 0 && attemptsLeft < Infinity)
      return this.#lines.attempts(context, attemptsLeft);
    const isCounted = attemptsLeft === 0 || board.daily;
    return isCounted && this.#lines.countdown(context, link.localTime(board.nextDayAt));
  }

  #reward(context: GameContext<T>, hasRunOut?: boolean): unknown {
    const text = textOf(context);
    const { reward, rewardWaitsUntil } = this.#link.board ?? {};
    if (!reward && rewardWaitsUntil) return renderStanding([text('rewardLater')]);
    if (!reward) return hasRunOut && renderStanding([text('noRewardLeft')]);
    return html`<div class="reward">
      ${text('yourReward')} <b part="reward" translate="no">${reward}</b>
    </div>`;
  }

  #nameField(
    context: GameContext<T>,
    { runId, isNamed, isRefused, isNameRefused }: Receipt,
  ): unknown {
    if (isNamed || isRefused) return undefined;
    const text = textOf(context);
    const { sender } = this.#link;
    return renderNameField(
      text,
      text(isNameRefused ? 'nameRefused' : 'yourName'),
      sender.name,
      (name) => {
        this.#hasSavedName = true;
        sender.rename(runId, this.#game.submission(), name);
        // The other buttons move to where the field was.
        context.guardPresses();
      },
    );
  }
}
