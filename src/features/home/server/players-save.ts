import { resolveOptions } from '../../../core/game-options.js';
import { prepare } from '../../../core/prepare.js';
import type { GameTypes } from '../../../core/rules.js';
import type { RunFacts } from '../../../core/run.js';
import type { ElementContext, GameContext } from '../../../element/context.js';
import type { RunAnswer } from '../../../platform/server/generated-wire.js';
import type { LeaderboardLink } from '../../../platform/server/link.js';
import type { ResultSender } from '../../../platform/server/result-sender.js';
import { stageOf } from '../run-data.js';

/** Two answers of one server differ by this much for the network's sake alone. */
const SAME_TIME_MS = 1000;

/** The player's save on the board: where a server's run goes in, and where its result comes out. */
export class PlayersSave<T extends GameTypes> {
  context: GameContext<T> | undefined;

  readonly #element: ElementContext<T>;
  readonly #link: LeaderboardLink;
  readonly #sender: ResultSender;

  constructor(element: ElementContext<T>, link: LeaderboardLink, sender: ResultSender) {
    this.#element = element;
    this.#link = link;
    this.#sender = sender;
  }

  /** The context, while the run on the board is this player's. */
  get own(): GameContext<T> | undefined {
    const context = this.context;
    return context?.plan.owner === this.#link.place.player && !context.isLoading
      ? context
      : undefined;
  }

  /** An open run for the save on the board, which is not on it. To play it costs no attempt. */
  get waitingRun(): RunAnswer | undefined {
    const context = this.own;
    const run =
      context && stageOf(context) !== 'under-way' && this.#link.openRun(context.plan.slot);
    const isWaiting = run && run.runId !== context.facts.runId;
    return isWaiting && !this.#link.runs.find(run.runId)?.isLeft ? run : undefined;
  }

  /** Opens the save that a run belongs in, which goes by its rules and its day. */
  async makeRoomFor(
    { runId, day, options }: Pick<RunAnswer, 'runId' | 'day' | 'options'>,
    isLeft = false,
  ): Promise<GameContext<T> | undefined> {
    const { board, runs } = this.#link;
    const slot = board!.daily ? day : undefined;
    if (!runs.find(runId)) runs.put(slot, { runId, options, variant: board!.variant, isLeft });
    const { wholeRules, replan, whenLoaded } = this.#element;
    const rules = await wholeRules();
    await prepare(rules, resolveOptions(rules, options));
    replan();
    // The first drawing may be waiting for this very run.
    const context = await whenLoaded('opened');
    return this.own && context.plan.slot === slot ? context : undefined;
  }

  factsOf({ runId, day, startedAt }: RunAnswer): Partial<RunFacts> & { runId: string } {
    const features = { home: { isDealt: true, dealtAt: startedAt } };
    const beganAt = this.#link.localTime(startedAt);
    return { runId, day, beganAt, ranked: true, awaitsMove: true, features };
  }

  /** It is the same for a run each time, whether or not it has since been closed. */
  handIn({ ownGame, rules, facts }: GameContext<T>): void {
    const { runId, day, assisted } = facts;
    const { runs, board } = this.#link;
    if (runs.find(runId)?.isHandedIn) return;
    const { ended, ...open } = ownGame.replay();
    const isCutShort = ended && !rules.outcome(ownGame.state, ownGame.options);
    const replay = isCutShort ? { ...open, ended } : open;
    const seconds =
      ownGame.options.timeLimit && ownGame.options.timeLimit + (board?.graceSeconds ?? 0);
    const deadline = seconds && facts.beganAt! + seconds * 1000;
    this.#sender.handIn({ runId, day, replay, assisted, deadline });
  }

  /** The device's clock may have changed since the deal, so a run that a page opens with goes by the server's. */
  setClock({ facts, ownGame, save }: GameContext<T>, dealtAt: string | undefined): void {
    if (!dealtAt || ownGame.outcome) return;
    const beganAt = this.#link.localTime(dealtAt);
    if (Math.abs(beganAt - facts.beganAt!) > SAME_TIME_MS) save({ beganAt });
  }
}
