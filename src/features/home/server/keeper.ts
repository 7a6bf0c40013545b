import { dayAt, type Day } from '../../../core/days.js';
import { resolveOptions } from '../../../core/game-options.js';
import { usesLeft } from '../../../core/option.js';
import { meritOf } from '../../../core/ranking.js';
import type { GameTypes, Rules } from '../../../core/rules.js';
import { withResults, type RunResult } from '../../../core/stats.js';
import { messageOf, quote } from '../../../core/values.js';
import type { ElementContext, Feature, GameContext } from '../../../element/context.js';
import type { Dialog } from '../../../element/dialogs/dialog.js';
import type { BoardAnswer, ResultAnswer } from '../../../platform/server/generated-wire.js';
import { LeaderboardLink } from '../../../platform/server/link.js';
import type { Place } from '../../../platform/server/player-records.js';
import { ServerRefusal } from '../../../platform/server/request.js';
import { ResultSender } from '../../../platform/server/result-sender.js';
import type { Obstacle, PlayersRecord } from '../../../runtime/home.js';
import type { Plan } from '../../../runtime/session.js';
import type { Additions, Calendar, Keeper } from '../keeper.js';
import type { Matches } from '../match/matches.js';
import { DealtRuns } from './dealt-runs.js';
import { EntryForm } from './entry-form.js';
import { MoveLog } from './move-log.js';
import { tokenOf } from './place.js';
import { ServerLines } from './server-lines.js';

const NO_RECORD = { played: 0, won: 0, best: 0, days: [], recent: [] };

const isLastGameOf = ({ state, closes, nextDayAt }: BoardAnswer): boolean =>
  state !== 'open' || (!!closes && Date.parse(closes) <= Date.parse(nextDayAt));

/** Keeps one player's attempts and record on a server's board, which deals each run. */
export class ServerKeeper<T extends GameTypes> implements Keeper<T> {
  readonly features: Feature<T>[];
  readonly leaderboard: LeaderboardLink;

  readonly #element: ElementContext<T>;
  readonly #sender: ResultSender;
  readonly #runs: DealtRuns<T>;
  readonly #lines: ServerLines<T>;
  readonly #form: EntryForm;
  #wholeRules: Rules<T> | undefined;
  /** Only on a board with two seats. */
  #matches: Matches<T> | undefined;
  #removeMatches: (() => void) | undefined;
  /** What the host was last told of, so that an outage or a dead token is told once. */
  #told: string | undefined;
  #sentAt = 0;

  constructor(element: ElementContext<T>, place: Place) {
    this.#element = element;
    const link = (this.leaderboard = new LeaderboardLink(place, tokenOf(element), {
      check: (board) => this.#check(board),
      changed: () => this.#changed(),
      failed: (error) => this.#report(error),
    }));
    const sender = (this.#sender = new ResultSender(link, {
      ranked: (runId, answer) => this.#ranked(runId, answer),
      changed: element.update,
    }));
    const form = (this.#form = new EntryForm(link));
    const runs = (this.#runs = new DealtRuns(element, link, sender, form));
    this.#lines = new ServerLines(link, sender, runs, form);
    const connected = (signal: AbortSignal): void => this.#connected(signal);
    this.features = [{ connected }, runs, new MoveLog(link), this.#lines];
  }

  get calendar(): Calendar | undefined {
    const { isSettled, board, skewMs } = this.leaderboard;
    const { timeZone: zone = 'UTC', every } = board ?? {};
    return isSettled ? { zone, skewMs, isWeekly: every === 'week' } : undefined;
  }

  standingOn(today: Day): ReturnType<Keeper<T>['standingOn']> {
    const link = this.leaderboard;
    const { board, revision, place } = link;
    const { attempts = 'unlimited', opens } = board ?? {};
    const stated = (board?.day === today ? board.attemptsLeft : undefined) ?? attempts;
    const attemptsLeft = usesLeft(stated, 0) + Number(this.#runs.waitingRun?.day === today);
    const barred = this.#obstacle(attemptsLeft);
    const opensAt = barred === 'not-open' ? link.localTime(opens!) : undefined;
    const best = board?.player?.best ?? 0;
    return {
      player: place.player,
      attemptsLeft,
      barred,
      needsSignIn: this.#needsSignIn,
      isLastGame: board && isLastGameOf(board),
      opensAt,
      best,
      revision,
      ...this.#matches?.standing,
    };
  }

  unfinishedBefore(today: Day): Day | undefined {
    const link = this.leaderboard;
    const { run, earlierRun } = link.board ?? {};
    return [run, earlierRun].find(
      (one) =>
        one && one.day < today && link.openRun(one.day) && !link.runs.find(one.runId)?.isLeft,
    )?.day;
  }

  isDaily(): boolean {
    return !!this.leaderboard.board?.daily;
  }

  complete(plan: Plan<T>): Plan<T> | undefined {
    const { board, runs, client, place } = this.leaderboard;
    const token = tokenOf(this.#element);
    if (token !== client.readersToken) this.#renew(token);
    // A run brings its own rules, which may hold a position, or be older than the board's.
    const known = runs.in(plan.slot);
    const holds = known && (!known.isLeft || known.variant === board?.variant);
    const given = board && (holds ? known.options : board.options);
    const options = {
      ...(given ? resolveOptions(this.#wholeRules!, given) : plan.options),
      seed: '',
    };
    const own = {
      ...plan,
      options,
      owner: place.player,
      hasFixedRules: true,
      awaitsDeal: true,
      rankBy: board?.rankBy,
    };
    return this.#matches ? this.#matches.complete(own, this.#wholeRules!) : own;
  }

  leave(): void {
    this.#removeMatches?.();
    this.#removeMatches = () => {};
  }

  /** Games from the archive are only known here. */
  async recordOn(day: Day, stored: RunResult[]): Promise<PlayersRecord> {
    const { recent: latest = [], ...sums } = (await this.leaderboard.stats()) ?? NO_RECORD;
    const merit = (figure: number): number =>
      meritOf(this.leaderboard.board!.rankBy ?? 'score', figure);
    const recent = latest.map((one) => ({ ...one, score: merit(one.score) }));
    const days = sums.days.map((one) => ({ ...one, best: merit(one.best) }));
    const record = { ...sums, best: merit(sums.best), days };
    const { zone, isWeekly } = this.calendar!;
    const late = stored.filter((one) => !one.ranked && one.day! < dayAt(one.time, zone));
    const results = [...recent, ...late].sort((one, other) => one.time - other.time);
    return { stats: withResults(record, late, day, zone, isWeekly ? 7 : 1), results };
  }

  dayTurned(): void {
    void this.leaderboard.refresh();
  }

  isPending({ facts }: GameContext<T>): boolean {
    return this.leaderboard.runs.find(facts.runId)?.verdict !== 'ranked';
  }

  additionsTo(dialog: Dialog, context: GameContext<T>): Additions {
    return this.#lines.additionsTo(dialog, context);
  }

  retry(): void {
    void this.leaderboard.refresh();
    void this.#sender.send();
  }

  practise(): void {
    this.#runs.practise();
  }

  get #needsSignIn(): boolean {
    const { board, isSignedOut, client } = this.leaderboard;
    return isSignedOut || (!!board?.readersOnly && !client.readersToken);
  }

  #obstacle(attemptsLeft: number): Obstacle | undefined {
    const { board, trouble } = this.leaderboard;
    if (!board || trouble === 'no-leaderboard') return trouble;
    // A run that was dealt before the board closed can still be played.
    if (board.state !== 'open' && !this.#runs.waitingRun)
      return board.state === 'closed' ? 'closed' : 'not-open';
    if (this.#needsSignIn) return 'sign-in';
    if (board.banned) return 'banned';
    return attemptsLeft === 0 ? 'no-attempts' : trouble;
  }

  #connected(signal: AbortSignal): void {
    const link = this.leaderboard;
    const catchUp = (): void => {
      // The first rules to come would take a game of practice off the board.
      if (document.hidden || (!link.board && this.#runs.isPractising)) return;
      this.retry();
    };
    link.watch(signal);
    this.#sender.watch(signal);
    for (const type of ['online', 'focus']) addEventListener(type, catchUp, { signal });
    document.addEventListener('visibilitychange', catchUp, { signal });
    void link.refresh();
  }

  #renew(token: string): void {
    this.leaderboard.client.readersToken = token;
    this.#told = undefined;
    this.retry();
  }

  #changed(): void {
    const { revision, trouble, isSignedOut } = this.leaderboard;
    const isNews = revision !== this.#sentAt;
    this.#sentAt = revision;
    if (isNews && !trouble && !isSignedOut) this.#told = undefined;
    if (isNews && (revision === 1 || this.#sender.isStuck)) void this.#sender.send();
    this.#element.replan();
  }

  async #check({ game, rulesVersion, options, seats }: BoardAnswer): Promise<void> {
    const { rules, wholeRules } = this.#element;
    if (game !== rules.id)
      throw new ServerRefusal('wrong-game', `The board is of ${quote(game)}, not ${rules.id}.`);
    if ((rulesVersion ?? rules.rulesVersion) !== rules.rulesVersion) {
      const versions = `version ${rulesVersion} of the rules, and this page ${rules.rulesVersion}`;
      throw new ServerRefusal('other-rules', `The board has ${versions}.`);
    }
    const [whole, code] = await Promise.all([
      wholeRules(),
      seats && this.#element.fetchOrReject(() => import('../match/matches.js')),
    ]);
    resolveOptions((this.#wholeRules = whole), options);
    if (!code || this.#matches || this.#removeMatches) return;
    this.#matches = new code.Matches(this.#element, this.leaderboard, this.#form);
    this.#removeMatches = this.#element.add(this.#matches);
  }

  #ranked(runId: string, answer: ResultAnswer): void {
    const { score, rank, total, reward = null, rewards = [] } = answer;
    this.#element.emit('game-result', { runId, score, rank, total, reward, rewards });
  }

  #report(error: unknown): void {
    const reason = error instanceof ServerRefusal ? error.code : undefined;
    const isLasting = !reason || reason === 'bad-token';
    if (isLasting && this.#told === (reason ?? 'away')) return;
    this.#told = reason ?? 'away';
    const message = reason ? `${messageOf(error)} (${reason})` : messageOf(error);
    // The player's words for it are few.
    console.warn(message);
    const detail = reason
      ? ({ code: 'server-refused', reason } as const)
      : ({ code: 'server-unavailable' } as const);
    this.#element.emit('game-error', { ...detail, message });
  }
}
