import { css, html, nothing, type LitElement, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { copyFieldStyles, renderCopyField } from '../../element/dialogs/copy-field.js';
import { strings as copyStrings } from '../../element/dialogs/strings.js';
import { renderNameField } from '../../element/naming/name-field.js';
import type { Text } from '../../element/text.js';
import { strings } from './league-strings.js';
import { Leagues, type League, type LeaguesOwner } from './leagues.js';

const NEWS: Record<string, string> = {
  'bad-name': 'nameRefused',
  'not-found': 'badInvite',
  removed: 'badInvite',
  full: 'leagueFull',
  'too-many-leagues': 'tooManyLeagues',
  left: 'leftLeague',
  renewed: 'linkRenewed',
  copied: 'shareCopied',
  shared: '',
  cancelled: '',
  'by-hand': '',
};

/** A score board may be far down the page that a link leads to. */
const bringIntoView = (invitation?: Element): unknown =>
  invitation && setTimeout(() => invitation.scrollIntoView({ block: 'center' }));

export const styles = [
  copyFieldStyles,
  css`
    .leagues,
    .league-tools,
    .member,
    .invitation {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px;
      margin-bottom: 6px;
    }
    :is(.leagues, .league-tools, .member, .invitation) button {
      max-width: 100%;
      padding: 0 14px;
      overflow: hidden;
      font-size: 13px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .leagues button {
      border-radius: 22px;
    }
    .leagues [aria-pressed='true'],
    [part~='join'] {
      background: var(--accent);
      color: var(--on-accent, light-dark(#fff, #08222a));
    }
    .leagues [part~='new-league'] {
      border: 1.5px dashed var(--quiet);
      background: none;
    }
    .league-tools {
      margin: 6px 0 0;
    }
    .league-tools button {
      flex: 1 0 auto;
    }
    .member {
      min-height: 44px;
      margin: 2px 0 0;
      padding-inline-start: 10px;
    }
    :is(.member, .invitation) span {
      flex: 1 1 120px;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    .invitation {
      padding: 8px 10px;
      border: 1.5px solid var(--accent);
      border-radius: var(--small-radius);
    }
    .sign-in b {
      display: block;
    }
    .sign-in {
      flex-basis: 100%;
    }
    .sign-in,
    .news:not(:empty) {
      margin: 4px;
      color: var(--quiet);
      font-size: 13px;
    }
  `,
];

/** What a score board shows of the player's leagues: a row to choose from above its list, and their tools below. */
export class LeaguePanel {
  readonly leagues: Leagues;

  readonly #changed: () => void;
  /** The step that has been pressed once, and cannot be taken back. */
  #doubted: string | undefined;
  #doubtedAt = 0;

  constructor(owner: LeaguesOwner) {
    this.leagues = new Leagues(owner);
    this.#changed = owner.changed;
  }

  renderAbove(anyText: Text): TemplateResult {
    const text = anyText.with({ ...copyStrings, ...strings });
    const { leagues } = this;
    const { all, shown, invitation, news, needsSignIn, isClosed } = leagues;
    const isFounding = leagues.isFounding && !isClosed;
    const signIn = html`<div class="sign-in"><b>${text('signIn')}</b> ${text('signInText')}</div>`;
    const choice = (league?: League): TemplateResult =>
      html`<button
        type="button"
        part="button league"
        aria-pressed=${league === shown}
        @click=${() => leagues.show(league?.id)}
      >
        <bdi>${league?.name ?? text('everyone')}</bdi>
      </button>`;
    const found = ({ currentTarget }: Event): void => {
      leagues.isFounding = !isFounding;
      this.#changed();
      // The field is drawn by then. Typed at the button, a name's first space would close it again.
      const root = (currentTarget as Element).getRootNode() as ShadowRoot;
      void (root.host as LitElement).updateComplete.then(() =>
        root.getElementById('league')?.focus(),
      );
    };
    const key = news && (NEWS[news] ?? 'leagueFailed');
    return html`${
        invitation
          ? html`<div class="invitation" ${ref(bringIntoView)}>
              <span>${text('invitedToLeague', { name: invitation.name })}</span>
              ${needsSignIn ? nothing : button('join', text('joinLeague'), () => leagues.join())}
              ${button('cancel', text('cancel'), () => leagues.decline())}
              ${needsSignIn ? signIn : nothing}
            </div>`
          : nothing
      }
      <div class="leagues">
        ${all.length > 0 ? [undefined, ...all].map(choice) : nothing}
        ${
          isClosed
            ? nothing
            : html`<button
                type="button"
                part="button new-league"
                aria-expanded=${isFounding}
                @click=${found}
              >
                ${text('newLeague')}
              </button>`
        }
      </div>
      ${isFounding && needsSignIn && !invitation ? signIn : nothing}
      ${isFounding && !needsSignIn ? renderNameField(text, text('leagueName'), '', (name) => leagues.found(name), 'league') : nothing}
      <div class="news" aria-live="polite">${key ? text(key) : nothing}</div>`;
  }

  renderBelow(anyText: Text): unknown {
    const text = anyText.with({ ...copyStrings, ...strings });
    const { leagues } = this;
    const { shown, members, news } = leagues;
    if (!shown) return nothing;
    const rows = members?.map(
      ({ id, name, isOwn }) =>
        html`<div class="member" part="member">
          <span><bdi>${name ?? text(isOwn ? 'ownEntry' : 'anonymous')}</bdi></span>
          ${
            isOwn
              ? this.#twice(text, 'leave', text('leaveLeague'), 'me', () => leagues.remove('me'))
              : shown.isFounder
                ? this.#twice(text, 'remove', text('removeMember'), String(id), () =>
                    leagues.remove(String(id)),
                  )
                : nothing
          }
        </div>`,
    );
    return html`<div class="league-tools">
        ${button('invite', text('inviteToLeague'), () => leagues.invite())}
        <button
          type="button"
          part="button members"
          aria-expanded=${!!members}
          @click=${() => leagues.toggleMembers()}
        >
          ${text('members')} (${text.number(shown.size)})
        </button>
        ${members && shown.isFounder ? this.#twice(text, 'renew', text('renewLink'), 'link', () => leagues.renew()) : nothing}
      </div>
      ${news === 'by-hand' ? renderCopyField(text('copyLink'), leagues.link) : nothing}${rows}`;
  }

  /** A button that asks before it acts. A double press is no answer. */
  #twice(
    text: Text,
    part: string,
    label: string,
    subject: string,
    action: () => void,
  ): TemplateResult {
    const isDoubted = this.#doubted === subject;
    return button(part, isDoubted ? text('areYouSure') : label, () => {
      if (isDoubted && performance.now() - this.#doubtedAt < 400) return;
      this.#doubted = isDoubted ? undefined : subject;
      this.#doubtedAt = performance.now();
      if (isDoubted) action();
      this.#changed();
    });
  }
}

function button(part: string, label: string, action: () => void): TemplateResult {
  return html`<button type="button" part="button ${part}" @click=${action}>${label}</button>`;
}
