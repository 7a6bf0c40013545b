import { html } from 'lit';
import { resolveOptions } from '../../../core/game-options.js';
import type { GameTypes, Rules } from '../../../core/rules.js';
import { uniqueId } from '../../../core/seed.js';
import type { Action, ElementContext, Feature, GameContext } from '../../../element/context.js';
import type { Choice, Dialog } from '../../../element/dialogs/dialog.js';
import { SendButton } from '../../../element/dialogs/send-button.js';
import type { Tool } from '../../../element/frame/tool.js';
import { renderNameField } from '../../../element/naming/name-field.js';
import { cleanName } from '../../../element/naming/names.js';
import { strings as namingStrings } from '../../../element/naming/strings.js';
import type { Text } from '../../../element/text.js';
import { linkTo } from '../../../platform/links.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import { Lobby } from '../../../platform/server/lobby.js';
import type { Standing } from '../../../runtime/home.js';
import type { Plan } from '../../../runtime/session.js';
import type { EntryForm } from '../server/entry-form.js';
import { strings as serverStrings } from '../server/strings.js';
import { renderStanding } from '../standing-lines.js';
import { MatchBoard } from './match-board.js';
import {
  opponentOf,
  renderMatchList,
  renderOpponent,
  renderTurn,
  resultOf,
} from './match-words.js';
import { strings } from './strings.js';
import { matchStyles } from './styles.js';

const RESIGN_ICON = 'M6 21V4m0 1c4-2 8 2 12 0v9c-4 2-8-2-12 0';
const LIST_ICON = 'M9 7h11M9 12h11M9 17h11M4.5 7v.1m0 4.9v.1m0 4.9v.1';

const REFUSALS: Record<string, string> = {
  away: 'notSent',
  full: 'seatTaken',
  'not-found': 'badInvite',
  'too-many-matches': 'tooManyMatches',
  'bad-name': 'nameRefused',
};

/** A board with two seats: the player's matches, an invitation, and the match that is open. */
export class Matches<T extends GameTypes> implements Feature<T> {
  readonly #element: ElementContext<T>;
  readonly #link: LeaderboardLink;
  readonly #form: EntryForm;
  readonly #lobby: Lobby;
  readonly #text: Text;
  #context: GameContext<T> | undefined;
  #board: { plan: Plan<T>; board: MatchBoard<T> } | undefined;
  #invite: SendButton<T> | undefined;
  #isAskingToResign = false;
  /** A name that has been typed, and not saved. */
  #typedName = '';
  #startKey = uniqueId();
  #told: string | undefined;
  #timer: number | undefined;

  constructor(element: ElementContext<T>, link: LeaderboardLink, form: EntryForm) {
    this.#element = element;
    this.#link = link;
    this.#form = form;
    this.#text = element.text.with({ ...namingStrings, ...serverStrings, ...strings });
    this.#lobby = new Lobby(link, element.replan);
  }

  get standing(): Pick<Standing, 'match' | 'isInvited'> {
    const { live, invitation, refusal } = this.#lobby;
    const match = live && { seat: live.match.seat, opponent: opponentOf(this.#text, live.match) };
    return { match, isInvited: !!(invitation ?? refusal) };
  }

  /** The open match, once it is on the board. */
  get #live(): Lobby['live'] {
    const { live } = this.#lobby;
    return live && this.#context?.plan.series === live.match.runId ? live : undefined;
  }

  /** The server keeps a match, so nothing of it is stored here. */
  complete(plan: Plan<T>, rules: Rules<T>): Plan<T> | undefined {
    if (!this.#lobby.isSettled) return undefined;
    const { runId, seat, options } = this.#lobby.live?.match ?? {};
    if (!runId) return plan;
    const apart = {
      saveKey: undefined,
      series: runId,
      isAside: true,
      hasFixedRules: true,
      standsAlone: true,
    };
    return { ...apart, options: resolveOptions(rules, options!), seat, chosen: plan.chosen };
  }

  connected(signal: AbortSignal): void {
    this.#lobby.connect(signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  allows(action: Action<T>): boolean {
    const match = this.#live?.match;
    if (!match) return true;
    if (action.kind !== 'move') return !['undo', 'redo', 'pause'].includes(action.kind);
    if (action.by === 'opponent') return true;
    const { rules, ownGame } = this.#context!;
    return (
      action.by !== 'ai' &&
      !match.endedBy &&
      rules.turnOf!(ownGame.state, ownGame.options) === match.seat
    );
  }

  before({ kind }: Action<T>): void {
    if (kind === 'new-game') this.#lobby.close();
  }

  takeStart(): boolean {
    this.#element.update();
    if (this.#live || !this.#form.isComplete()) return true;
    const { rulesVersion } = this.#element.rules;
    this.#lobby.openAfter(async () => {
      const run = await this.#link.client.start(this.#startKey, rulesVersion, this.#form.answers);
      this.#startKey = uniqueId();
      return run;
    });
    return true;
  }

  changed(_: unknown, context: GameContext<T>): void {
    this.#context = context;
  }

  updated(context: GameContext<T>): void {
    if (!this.#invite) context.addStyles(matchStyles);
    this.#invite ??= new SendButton(context, {
      part: 'invite',
      prepare: async () => linkTo('invite', this.#live!.match.invite!),
    });
    this.#context = context;
    clearTimeout(this.#timer);
    const live = this.#live;
    if (!live || context.isLoading) return;
    const { plan } = context;
    if (this.#board?.plan !== plan) {
      this.#board = { plan, board: new MatchBoard(live) };
      this.#isAskingToResign = false;
      this.#invite.reset();
    }
    this.#board.board.follow(context);
    const { runId, seat, turn, names, invite, deadline } = live.match;
    if (invite) this.#invite.prepareFor(invite);
    if (deadline && context.isVisible) this.#timer = setTimeout(context.update, 1000);
    const news = { seat, turn, opponent: names[1 - seat] };
    if (this.#told === JSON.stringify([runId, news])) return;
    this.#told = JSON.stringify([runId, news]);
    context.emit('game-match', news);
  }

  subtitle(): unknown {
    return this.#live && renderOpponent(this.#text, this.#live);
  }

  chip({ rules, ownGame }: GameContext<T>): unknown {
    const match = this.#live?.match;
    if (!match?.isFull) return undefined;
    const turn = ownGame.outcome ? undefined : rules.turnOf!(ownGame.state, ownGame.options);
    const leftMs =
      match.deadline && turn === match.turn
        ? this.#link.localTime(match.deadline) - Date.now()
        : undefined;
    return renderTurn(this.#text, turn === undefined ? undefined : turn === match.seat, leftMs);
  }

  tools(usual: Tool[], { ownGame, update, newGame }: GameContext<T>): Tool[] {
    if (!this.#live) return usual;
    const ask = (): void => {
      this.#isAskingToResign = true;
      update();
    };
    return [
      {
        part: 'resign',
        label: this.#text('resign'),
        icon: RESIGN_ICON,
        disabled: !!ownGame.outcome,
        action: ask,
      },
      { part: 'matches', label: this.#text('yourMatches'), icon: LIST_ICON, action: newGame },
      ...usual.filter(({ part }) => !['undo', 'pause', 'new-game'].includes(part)),
    ];
  }

  notice(): string | undefined {
    return this.#live?.isCutOff ? this.#text('reconnecting') : undefined;
  }

  cover({ update, ownGame }: GameContext<T>): Dialog | undefined {
    const text = this.#text;
    const match = this.#live?.match;
    if (!match || ownGame.outcome) return undefined;
    // The question stays until the match is over, so that a failure is seen.
    const resign = (): void => this.#lobby.resign();
    if (!match.isFull)
      return {
        kind: 'invite',
        title: text('waitingForFriend'),
        body: [this.#fault(), this.#nameField(), this.#invite?.field],
        choices: [
          ...(this.#invite ? [this.#savingName(this.#invite.choice(text('sendLink')))] : []),
          { label: text('cancel'), part: 'resign', action: resign },
        ],
      };
    if (!this.#isAskingToResign) return undefined;
    const dismiss = (): void => {
      this.#isAskingToResign = false;
      this.#lobby.refusal = undefined;
      update();
    };
    const choices = [
      { label: text('resign'), part: 'resign', action: resign },
      { label: text('cancel'), action: dismiss },
    ];
    return { kind: 'resign', title: text('resignTitle'), body: this.#fault(), choices, dismiss };
  }

  dialog(usual: Dialog, context: GameContext<T>): Dialog {
    const text = this.#text;
    const lobby = this.#lobby;
    const match = this.#live?.match;
    if (match && usual.kind === 'over') {
      const rematch = { label: text('rematch'), part: 'rematch', action: () => lobby.rematch() };
      const others = usual.choices.filter(({ part }) => part !== 'new-game' && part !== 'undo');
      const body = [renderStanding([match.rematch && text('rematchAsked')]), this.#fault()];
      return {
        ...resultOf(usual, context, match),
        body,
        choices: [...(match.isFull ? [rematch] : []), ...others],
      };
    }
    if (match || (usual.kind !== 'start' && usual.kind !== 'barred')) return usual;
    const list = renderMatchList(text, this.#link.board?.matches ?? [], (runId) =>
      lobby.open(runId),
    );
    if (usual.kind === 'barred') return { ...usual, body: [usual.body, list] };
    const busy = (choice: Choice): Choice =>
      lobby.isBusy ? { ...choice, label: text('starting') } : choice;
    if (lobby.invitation) {
      const title = text('invitedBy', { name: lobby.invitation.from ?? text('aFriend') });
      const accept = busy({
        label: text('acceptInvite'),
        part: 'accept',
        action: () => lobby.accept(cleanName(this.#typedName)),
      });
      const choices = [accept, { label: text('cancel'), action: () => lobby.decline() }];
      return { ...usual, title, text: '', body: [this.#fault(), this.#nameField()], choices };
    }
    const choices = usual.choices.map((start) => busy({ ...start, label: text('inviteFriend') }));
    return {
      ...usual,
      text: list ? '' : text('matchIntro'),
      body: [this.#fault(), list, usual.body],
      choices,
    };
  }

  /** Whoever types a name and presses the main button means both. */
  #savingName(choice: Choice): Choice {
    const action = (): void => {
      choice.action();
      const name = cleanName(this.#typedName);
      if (name && !this.#link.board?.player?.name) this.#lobby.rename(name);
    };
    return { ...choice, action };
  }

  #fault(): unknown {
    const key = REFUSALS[this.#lobby.refusal!];
    return renderStanding([key && html`<span role="alert">${this.#text(key)}</span>`]);
  }

  /** A player with no name is only "A friend" to the other. */
  #nameField(): unknown {
    if (this.#link.board?.player?.name) return undefined;
    const text = this.#text;
    const note = ({ target }: Event): unknown =>
      (this.#typedName = (target as HTMLInputElement).value);
    const field = renderNameField(text, text('name'), '', (name) => this.#lobby.rename(name));
    return html`<div class="own-name" @input=${{ handleEvent: note, capture: true }}>
      ${field}
    </div>`;
  }
}
