import { resolveOptions } from '../../../core/game-options.js';
import type { GameTypes } from '../../../core/rules.js';
import type { SavedRun } from '../../../core/run.js';
import type { GameContext } from '../../../element/context.js';
import type { RunLogAnswer } from '../../../platform/server/generated-wire.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import { ServerRefusal } from '../../../platform/server/request.js';
import { takeOlderSave } from '../../../platform/storage/older-server-save.js';
import { dataOf, keepData, stageOf } from '../run-data.js';
import { isAheadOf, runOfLog, sharedMoves } from './logged-run.js';
import type { PlayersSave } from './players-save.js';

const CHECK_WAIT_MS = 3000;

/** Brings the board up to what has been played elsewhere. */
export class CatchUp<T extends GameTypes> {
  /** The run on the board has just taken the server's moves, and so many of its own were not among them. */
  news: { runId: string; lost: number } | undefined;
  /** A result that the player is looking at makes way for no other run. */
  endedHere: string | undefined;

  readonly #link: LeaderboardLink;
  readonly #save: PlayersSave<T>;

  constructor(link: LeaderboardLink, save: PlayersSave<T>) {
    this.#link = link;
    this.#save = save;
  }

  /** The run of which the server may know more than this page. */
  runToFetch(context: GameContext<T>): string | undefined {
    const { facts, plan, home } = context;
    const { board, runs, trouble, isSignedOut } = this.#link;
    if (!board?.player || board.seats || trouble || isSignedOut) return undefined;
    const { isDealt, version = 0 } = dataOf(facts);
    const known = runs.find(facts.runId);
    if (isDealt && facts.ranked && !known?.isHandedIn) {
      const { run } = board;
      const isCurrent = known && run?.runId === facts.runId && run.version <= version;
      return isCurrent && !context.ownGame.outcome ? undefined : facts.runId;
    }
    const isAwaited = known?.isHandedIn && (known.verdict ?? 'checking') === 'checking';
    if (stageOf(context) === 'under-way' || facts.runId === this.endedHere || isAwaited)
      return undefined;
    const waiting = this.#save.waitingRun;
    // One that has seen no move waits for Start.
    if (waiting) return waiting.version > 0 || waiting !== board.run ? waiting.runId : undefined;
    const { runId, day } = board.finishedRun ?? {};
    const isOfThisSave = day === (plan.slot ?? home!.standing.today) && !runs.in(plan.slot)?.isLeft;
    return isOfThisSave && runId !== facts.runId ? runId : undefined;
  }

  async fetch(runId: string): Promise<void> {
    const { client, runs } = this.#link;
    const log = await client.run(runId).catch((error: unknown) => {
      if (!(error instanceof ServerRefusal && error.code === 'not-found')) throw error;
    });
    // The answer to a result is on its way.
    if (this.#save.own?.facts.runId === runId && runs.find(runId)?.isHandedIn) return;
    if (!log || log.state === 'expired') {
      if (this.#save.own?.facts.runId === runId) this.#save.own.save({ ranked: false });
      return runs.amend(runId, { isHandedIn: true, verdict: 'too-late' });
    }
    const context = await this.#save.makeRoomFor(log);
    if (!context) return;
    if (
      log.state === 'open' &&
      context.facts.runId === runId &&
      isAheadOf(context.savedRun(), log)
    ) {
      const isSame = log.version === dataOf(context.facts).version;
      if (!isSame)
        keepData(context, { version: log.version, logged: log.moves.length, loggedAs: '' });
      this.#save.setClock(context, log.startedAt);
    } else {
      await this.#restore(context, log);
    }
    if (log.state === 'ranked')
      runs.amend(runId, { isHandedIn: true, verdict: 'ranked', figure: log.result?.score });
    if (log.state === 'checking') {
      runs.amend(runId, { verdict: 'checking' });
      setTimeout(() => context.signal.aborted || this.#link.refresh(), CHECK_WAIT_MS);
    }
    if (log.state === 'open' && this.#save.own?.facts.runId === runId && context.ownGame.outcome)
      this.#save.handIn(context);
  }

  async openOlderSave(context: GameContext<T>, isStarting: () => boolean): Promise<void> {
    const { plan, rules, ownGame } = context;
    if (!plan.saveKey) return;
    const isWanted = ({ facts }: SavedRun): boolean =>
      this.#save.own?.plan === plan &&
      stageOf(context) === 'untouched' &&
      !isStarting() &&
      (!plan.slot || (facts.day ?? context.home!.standing.today) === plan.slot);
    const run = await takeOlderSave(
      [rules.id, plan.saveKey, ownGame.variant, plan.owner!],
      isWanted,
    );
    if (run) context.restore(run as SavedRun<T>);
  }

  async #restore(context: GameContext<T>, log: RunLogAnswer): Promise<void> {
    const { plan, best } = context;
    const options = resolveOptions(await context.wholeRules(), log.options);
    const isOnBoard = context.facts.runId === log.runId;
    const scoreToBeat = isOnBoard ? context.facts.scoreToBeat : best;
    const run = await runOfLog(context.rules, options, log, {
      ...this.#save.factsOf(log),
      scoreToBeat,
    });
    if (this.#save.own?.plan !== plan) return;
    const own: SavedRun = context.savedRun();
    const shared = sharedMoves(own, log);
    const isSame =
      shared === own.played && shared === run.played && own.state.score === run.state.score;
    if (isOnBoard && isSame && own.status === run.status && log.state !== 'open') return;
    // Moves that the server once had were taken back on the other device, and are no loss.
    const lost = own.played - Math.max(shared, dataOf(own.facts).logged ?? 0);
    if (isOnBoard) this.news = { runId: log.runId, lost: Math.max(lost, 0) };
    context.restore(run);
  }
}
