import { css, html } from 'lit';
import { readChallenge, type Challenge } from '../../core/challenge.js';
import { hashText } from '../../core/random.js';
import { figureOf, meritOf } from '../../core/ranking.js';
import type { GameTypes } from '../../core/rules.js';
import { messageOf } from '../../core/values.js';
import type { Action, ElementContext, Feature, GameContext } from '../../element/context.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import { figureText, figureWords } from '../../element/figure-text.js';
import { watchReplay } from '../../element/shell-controls.js';
import type { Text } from '../../element/text.js';
import { codeInAddress } from '../../platform/link-code.js';
import { forgetLink } from '../../platform/links.js';
import { unpack } from '../../platform/packing.js';
import { tidyDailies } from '../../platform/storage/old-dailies.js';
import type { Change, Plan } from '../../runtime/session.js';
import { addressOf } from '../../runtime/sessions.js';
import { LONGEST_LINK } from './limits.js';
import { offeredOptions } from './offered-options.js';
import { playAgain, type SendersRun } from './senders-run.js';
import { figureSent, OWNER, sentAddress } from './sent-challenges.js';
import { strings } from './strings.js';
import { afterRivals, mustTell, takeLink } from './takers.js';

const styles = css`
  .chips:has([part='ghost']) [part='best'] {
    display: none;
  }
  .chip[part='ghost'] {
    order: 1;
    border: 1.5px dashed var(--quiet);
    background: none;
  }
  .theirs {
    color: var(--quiet);
    font-size: 13px;
    font-weight: 600;
  }
`;

/** Plays the challenge that the page's address holds, beside the player's own game. */
export class TakenChallenge<T extends GameTypes> implements Feature<T> {
  readonly #element: ElementContext<T>;
  readonly #text: Text;
  readonly #code = codeInAddress('challenge') ?? '';
  #state: 'unread' | 'reading' | 'taken' | 'refused' | 'gone' = 'unread';
  #taken: { challenge: Challenge; options: T['options']; run: SendersRun } | undefined;
  /** The player's own figure, if the link answers a challenge of theirs. */
  #sentFigure: number | undefined;
  readonly #name = Symbol();
  #onPage = AbortSignal.abort();
  #context: GameContext<T> | undefined;
  #isAccepted = false;
  #shownScore: number | undefined;

  constructor(element: ElementContext<T>) {
    this.#element = element;
    this.#text = element.text.with(strings);
    element.add(this);
  }

  /** The challenge, while it is on the board. */
  get #shown(): { challenge: Challenge; run: SendersRun } | undefined {
    return this.#context?.plan.owner === OWNER ? this.#taken : undefined;
  }

  /** It has a save of its own, so a reload loses nothing, and the player's own game is not touched. */
  complete(plan: Plan<T>): Plan<T> | undefined {
    if (plan.isAside || (plan.isUnsettled && this.#state === 'unread')) return plan;
    if (this.#state === 'unread') void this.#read(plan);
    if (this.#state === 'reading') return undefined;
    if (this.#state !== 'taken') return plan;
    const { saveKey, chosen, rankBy } = plan;
    const apart = { owner: OWNER, isAside: true, hasFixedRules: true, standsAlone: true };
    return {
      ...apart,
      saveKey,
      chosen,
      rankBy,
      options: this.#taken!.options,
      slot: `#${hashText(this.#code)}`,
    };
  }

  connected(signal: AbortSignal): void {
    this.#onPage = signal;
  }

  allows({ kind }: Action<T>): boolean {
    return (kind !== 'move' && kind !== 'time' && kind !== 'start') || !this.#isAsking;
  }

  changed({ before, resumed }: Change<T>, context: GameContext<T>): void {
    if (!this.#context) context.addStyles(styles);
    this.#context = context;
    if (!this.#shown) return;
    const { ownGame, rules, plan, facts, emit } = context;
    this.#isAccepted ||= !!facts.beganAt;
    const address = !before && addressOf(rules, plan);
    if (address) tidyDailies(address).catch(() => {});
    const scores = { score: context.figure, theirScore: this.#theirFigure };
    if (ownGame.outcome && !resumed) queueMicrotask(() => emit('game-challenge', scores));
  }

  drifted(): void {
    if (this.#shown && this.#ghostScore() !== this.#shownScore) this.#element.update();
  }

  chip(): unknown {
    if (!this.#shown) return undefined;
    const score = figureText(
      this.#text,
      this.#context!.rankBy,
      (this.#shownScore = this.#ghostScore()),
    );
    return html`<div class="chip" part="ghost">
      <span>${this.#text('friend')}</span> <b translate="no" .textContent=${score}></b>
    </div>`;
  }

  cover({ isVisible }: GameContext<T>): Dialog | undefined {
    const text = this.#text;
    // A menu has games that nobody is looking at.
    if (this.#state === 'refused' && isVisible && mustTell(this.#code, this.#name)) {
      const { action: dismiss } = this.#leave;
      return {
        kind: 'bad-challenge',
        title: text('badChallenge'),
        text: text('badChallengeText'),
        choices: [this.#leave],
        dismiss,
      };
    }
    if (!this.#isAsking) return undefined;
    const accept = (): void => {
      this.#isAccepted = true;
      this.#element.update();
    };
    if (this.#sentFigure !== undefined) {
      const again = { label: text('playAgain'), part: 'accept', action: accept };
      return { kind: 'challenge', ...this.#verdict(this.#sentFigure, [again]) };
    }
    return {
      kind: 'challenge',
      title: text('challengeTitle'),
      text: text('challengeText', { score: this.#theirWords }),
      body: this.#caveat(),
      choices: [{ label: text('acceptChallenge'), part: 'accept', action: accept }, this.#leave],
    };
  }

  dialog(usual: Dialog, { figure }: GameContext<T>): Dialog {
    if (!this.#shown) return usual;
    if (usual.kind === 'paused' || usual.kind === 'confirm')
      return { ...usual, choices: [...usual.choices, this.#leave] };
    if (usual.kind !== 'over') return usual;
    const kept = usual.choices.filter(({ part }) => part === 'challenge');
    return { ...usual, ...this.#verdict(figure, kept, usual.body) };
  }

  /** Who won, with both figures. */
  #verdict(figure: number, first: Choice[], body?: unknown): Omit<Dialog, 'kind'> {
    const text = this.#text;
    const context = this.#context!;
    const { rankBy } = context;
    const { replay } = this.#shown!.run;
    const lead = meritOf(rankBy, figure) - meritOf(rankBy, this.#theirFigure);
    const action = (): void => void watchReplay(context, replay!).catch(() => {});
    const watch = replay ? [{ label: text('theirReplay'), part: 'their-replay', action }] : [];
    const theirs = html`<div class="theirs">
      ${text('theirScore', { score: this.#theirWords })}
    </div>`;
    return {
      title: text(lead > 0 ? 'challengeWon' : lead < 0 ? 'challengeLost' : 'draw'),
      text: undefined,
      figure: figure || rankBy === 'score' ? figureText(text, rankBy, figure) : undefined,
      body: [theirs, this.#caveat(), body],
      choices: [...first, ...watch, this.#leave],
    };
  }

  async #read(hostsPlan: Plan<T>): Promise<void> {
    const element = this.#element;
    const [game, letters = ''] = this.#code.split('.');
    this.#state = 'reading';
    try {
      if (game !== element.rules.id) throw Error('it is for another game');
      if (this.#code.length > LONGEST_LINK) throw Error(`it is over ${LONGEST_LINK} characters`);
      const [text, rules] = await Promise.all([unpack(letters), element.wholeRules()]);
      const challenge = readChallenge(text);
      const options = offeredOptions(element, hostsPlan, challenge);
      if (!options) throw Error('this page does not offer its rules or its deal');
      const run = await playAgain(rules, options, challenge);
      const address = sentAddress(rules, hostsPlan, options);
      this.#sentFigure = address && (await figureSent(address, challenge));
      this.#taken = { challenge, options, run };
      this.#state = takeLink(this.#code, this.#onPage) ? 'taken' : 'gone';
    } catch (error) {
      this.#state = 'gone';
      void afterRivals().then(() => {
        if (game === element.rules.id)
          console.warn(`The challenge in this page's address is not used: ${messageOf(error)}.`);
        this.#state = 'refused';
        element.update();
      });
    }
    element.replan();
  }

  get #theirFigure(): number {
    return figureOf(this.#context!.rankBy, this.#shown!.challenge);
  }

  get #theirWords(): string | number {
    return figureWords(this.#text, this.#context!.rankBy, this.#theirFigure);
  }

  get #isAsking(): boolean {
    return !!this.#shown && !this.#isAccepted && !this.#context!.ownGame.outcome;
  }

  get #leave(): Choice {
    const action = (): void => {
      this.#state = 'gone';
      forgetLink('challenge');
      this.#element.replan();
    };
    return { label: this.#text('ownGame'), part: 'own-game', action };
  }

  #caveat(): unknown {
    // No replay can show how long it took.
    const isChecked = this.#shown!.run.isChecked && this.#context!.rankBy !== 'time';
    return isChecked ? undefined : html`<div class="theirs">${this.#text('sendersWord')}</div>`;
  }

  /** The sender's score at the same move, or in real time at the same tick. Else it is the figure to beat. */
  #ghostScore(): number {
    const { run } = this.#shown!;
    const { rankBy, ownGame, savedRun } = this.#context!;
    const { tick, played } = savedRun();
    const reached = run.scores.findLast(([at]) => at <= (tick ?? played));
    return reached && rankBy === 'score' && !ownGame.outcome ? reached[1] : this.#theirFigure;
  }
}
