import { sendText, type Delivery } from '../../platform/clipboard.js';
import { codeInAddress } from '../../platform/link-code.js';
import { forgetLink, linkTo } from '../../platform/links.js';
import type {
  InviteAnswer,
  LeaguesAnswer,
  MembersAnswer,
} from '../../platform/server/generated-wire.js';
import { ServerRefusal } from '../../platform/server/request.js';
import { Records } from '../../platform/storage/records.js';
import type { Leaderboard } from '../../runtime/leaderboard.js';

export type League = LeaguesAnswer['leagues'][number];

export interface LeaguesOwner {
  readonly server: Leaderboard;
  readonly player: string;
  readonly usesStorage: boolean;
  /** The board is for readers, and this visitor is none. */
  needsSignIn(): boolean;
  isClosed(): boolean;
  changed(): void;
  /** Another list is to be shown, or this one has other members. */
  relist(): void;
}

/** One player's leagues on a server, and which of them is on show. */
export class Leagues {
  all: League[] = [];
  members: MembersAnswer['members'] | undefined;
  invitation: { code: string; name: string } | undefined;
  isFounding = false;
  /** What came of the last step: a refusal's code, `failed`, `renewed`, or how a link was sent. */
  news: string | Delivery | undefined;

  readonly #owner: LeaguesOwner;
  readonly #records: Records<string>;
  #shownId: string | undefined;
  #isBusy = false;

  constructor(owner: LeaguesOwner) {
    this.#owner = owner;
    this.#records = new Records({ usesStorage: owner.usesStorage });
    void this.#attempt(() => this.#arrive());
  }

  get shown(): League | undefined {
    return this.all.find(({ id }) => id === this.#shownId);
  }

  get link(): string {
    return linkTo('invite', this.shown!.invite);
  }

  get needsSignIn(): boolean {
    return this.#owner.needsSignIn();
  }

  /** A new league would have nothing to play here. */
  get isClosed(): boolean {
    return this.#owner.isClosed();
  }

  /** It names no player, so that whoever signs in finds it. */
  get #invitationKey(): string[] {
    return ['#server', this.#owner.player.replace(/\/boards\/.*/s, ''), 'invitation'];
  }

  /** The same league shows on each of a server's boards. */
  get #key(): string[] {
    return ['#server', this.#owner.player.replace(/\/boards\/\S+/, ''), 'league'];
  }

  show(id: string | undefined): void {
    this.#shownId = id;
    this.members = this.news = undefined;
    this.isFounding = false;
    void this.#records.put(this.#key, id ?? '');
    this.#owner.relist();
  }

  /** Catches up with what others have done, such as removing this player. */
  async refresh(): Promise<void> {
    this.#keepInvitation();
    const before = this.shown?.id;
    const answer = await this.#owner.server.call<LeaguesAnswer>('leagues').catch((error: unknown) =>
      // Whoever the server does not know is in no league.
      error instanceof ServerRefusal ? { leagues: [] } : undefined,
    );
    this.all = answer?.leagues ?? this.all;
    if (before && !this.shown) {
      this.news = 'left';
      this.members = undefined;
    }
    if (this.shown?.id !== before) this.#owner.relist();
    this.#owner.changed();
  }

  found(name: string): void {
    this.#enter(
      async () => (await this.#owner.server.call<{ id: string }>('leagues', 'POST', { name })).id,
    );
  }

  join(): void {
    const { code } = this.invitation!;
    this.#enter(async () => {
      const joining = this.#owner.server.call<{ league: string }>(`invites/${code}`, 'POST');
      // Only a line that was cut leaves it worth another try.
      await joining.catch(
        (error: unknown) => error instanceof ServerRefusal || Promise.reject(error),
      );
      this.decline();
      const { league } = await joining;
      return league;
    });
  }

  decline(): void {
    this.invitation = this.news = undefined;
    forgetLink('invite');
    void this.#records.remove(this.#invitationKey);
    this.#owner.changed();
  }

  invite(): void {
    void this.#attempt(
      async () => (this.news = await sendText(`${this.shown!.name}\n${this.link}`)),
    );
  }

  toggleMembers(): void {
    void this.#attempt(
      async () => (this.members = this.members ? undefined : await this.#readMembers()),
    );
  }

  /** `me` is the player. */
  remove(member: string): void {
    void this.#attempt(async () => {
      await this.#call(`members/${member}`, 'DELETE');
      this.members = await this.#readMembers();
      this.#owner.relist();
    });
  }

  renew(): void {
    void this.#attempt(async () => {
      await this.#call('invite', 'POST');
      await this.refresh();
      this.news = 'renewed';
    });
  }

  async #arrive(): Promise<void> {
    this.#shownId = await this.#records.get(this.#key);
    await this.refresh();
    const kept = await this.#records.get(this.#invitationKey);
    const code = codeInAddress('invite') ?? (this.needsSignIn ? undefined : kept);
    // A match's begins with another letter.
    if (!code?.startsWith('l')) return;
    const { league, id } = await this.#owner.server
      .call<Extract<InviteAnswer, { league: object }>>(`invites/${code}`)
      .catch((error: unknown) => {
        if (error instanceof ServerRefusal && error.code === 'not-found')
          void this.#records.remove(this.#invitationKey);
        throw error;
      });
    if (!id) {
      this.invitation = { code, name: league.name };
      return this.#keepInvitation();
    }
    this.decline();
    this.show(id);
  }

  /** Signing in may lead to other pages, and back to this one without the link. */
  #keepInvitation(): void {
    if (this.invitation && this.needsSignIn)
      void this.#records.put(this.#invitationKey, this.invitation.code);
  }

  #enter(step: () => Promise<string>): void {
    void this.#attempt(async () => {
      const id = await step();
      await this.refresh();
      this.show(id);
    });
  }

  async #readMembers(): Promise<MembersAnswer['members'] | undefined> {
    await this.refresh();
    return this.shown && (await this.#call<MembersAnswer>('members')).members;
  }

  #call<Answer>(path: string, method?: string): Promise<Answer> {
    return this.#owner.server.call(`leagues/${this.#shownId}/${path}`, method);
  }

  async #attempt(step: () => Promise<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.news = undefined;
    await step().catch(
      (error: unknown) => (this.news = error instanceof ServerRefusal ? error.code : 'failed'),
    );
    this.#isBusy = false;
    this.#owner.changed();
  }
}
