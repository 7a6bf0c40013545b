import { codeInAddress } from '../link-code.js';
import { forgetLink } from '../links.js';
import type { Records } from '../storage/records.js';
import type { InviteAnswer, MatchAnswer } from './generated-wire.js';
import type { LeaderboardLink } from './link.js';
import { LiveMatch } from './live-match.js';
import { keyOf, serverRecords } from './player-records.js';
import { ServerRefusal } from './request.js';

/** A league's begins with another letter. */
const matchInvite = (): string | undefined => codeInAddress('invite')?.match(/^m.*/)?.[0];

/** Which of a player's matches is open, and the ways from one to another. */
export class Lobby {
  live: LiveMatch | undefined;
  /** One that the page's address holds, and that the player has yet to answer. */
  invitation: { code: string; from: string | null } | undefined;
  /** The code that the last step was refused with, or `away`. */
  refusal: string | undefined;
  isBusy = false;
  /** It is known whether there is a match or an invitation to show. */
  isSettled = false;

  readonly #link: LeaderboardLink;
  readonly #onChange: () => void;
  /** The match that was last open, for the next visit. */
  readonly #records: Records<string>;
  #onPage = AbortSignal.abort();
  #watching: AbortController | undefined;

  constructor(link: LeaderboardLink, onChange: () => void) {
    this.#link = link;
    this.#onChange = onChange;
    this.#records = serverRecords(link.place.usesStorage);
  }

  get #key(): ReturnType<typeof keyOf> {
    return keyOf(this.#link.place.player, 'match');
  }

  connect(signal: AbortSignal): void {
    this.#onPage = signal;
    signal.addEventListener('abort', () => this.#watching?.abort());
    if (this.isSettled) this.#show(this.live);
    else void this.#attempt(() => this.#arrive());
  }

  open(runId: string): void {
    this.openAfter(async () => ({ runId }));
  }

  /** Opens the match that a request leads to. */
  openAfter(request: () => Promise<{ runId: string }>): void {
    void this.#attempt(async () => {
      await this.#open((await request()).runId);
      // Or a reload would leave this match for an invitation that was of no use.
      if (matchInvite()) forgetLink('invite');
    });
  }

  accept(name: string): void {
    const { code } = this.invitation!;
    this.openAfter(async () => {
      if (name) await this.#link.client.rename(name);
      const joining = this.#link.call<{ runId: string }>(`invites/${code}`, 'POST');
      // Only a line that was cut leaves it worth another try.
      await joining.catch((error: unknown) =>
        error instanceof ServerRefusal ? undefined : Promise.reject(error),
      );
      this.decline();
      return joining;
    });
  }

  decline(): void {
    this.invitation = undefined;
    forgetLink('invite');
    this.#onChange();
  }

  resign(): void {
    const live = this.live!;
    void this.#attempt(async () => {
      live.take({
        ...(await this.#link.call<MatchAnswer>(`runs/${live.match.runId}/resign`, 'POST')),
        from: 0,
      });
      if (!live.match.isFull) this.close();
    });
  }

  rematch(): void {
    const { runId } = this.live!.match;
    this.openAfter(() => this.#link.call(`runs/${runId}/rematch`, 'POST'));
  }

  rename(name: string): void {
    void this.#attempt(async () => {
      await this.#link.client.rename(name);
      await this.#link.refresh();
    });
  }

  /** Goes back to the list. The match goes on. */
  close(): void {
    this.#show(undefined);
    void this.#records.remove(this.#key);
    void this.#link.refresh();
  }

  async #arrive(): Promise<void> {
    const code = matchInvite();
    if (code) {
      const invite = await this.#link.call<Extract<InviteAnswer, { board: string }>>(
        `invites/${code}`,
      );
      if (this.#link.place.url.endsWith(`/${encodeURIComponent(invite.board)}`)) {
        if (invite.runId) return (forgetLink('invite'), this.#open(invite.runId));
        if (invite.isFull) this.refusal = 'full';
        else this.invitation = { code, from: invite.from };
        return;
      }
    }
    const last = await this.#records.get(this.#key);
    // One that is long gone is simply not opened.
    if (last) await this.#open(last).catch(() => {});
  }

  async #open(runId: string): Promise<void> {
    const match = await this.#link.call<MatchAnswer>(`runs/${runId}`);
    void this.#records.put(this.#key, runId);
    this.#show(new LiveMatch(this.#link.client, match, this.#onChange));
  }

  #show(live: LiveMatch | undefined): void {
    this.#watching?.abort();
    this.#watching = new AbortController();
    this.live = live;
    if (!this.#onPage.aborted) void live?.watch(this.#watching.signal);
    this.#onChange();
  }

  async #attempt(step: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.refusal = undefined;
    this.#onChange();
    await step().catch((error: unknown) => {
      this.refusal = error instanceof ServerRefusal ? error.code : 'away';
      this.#link.noteFailure(error);
      // The board says why, where it is closed or the player is banned.
      if (error instanceof ServerRefusal) void this.#link.refresh();
    });
    this.isBusy = false;
    this.isSettled = true;
    this.#onChange();
  }
}
