import { isCount, isRecord } from '../../core/values.js';
import { pageWide } from '../../platform/page-wide.js';
import { sendWaiting, type Settle } from '../../platform/storage/outbox.js';
import type { RecordKey } from '../../platform/storage/records.js';
import type { Followed } from '../followed-game.js';
import { withDeadline } from './deadline.js';
import { resultsOf } from './ranking.js';
import type { Result, ScoreSource } from './source.js';

/** What became of a result, with what the source said of it. */
export interface Delivery {
  kind: 'sent' | 'refused' | 'name-refused' | 'failed';
  message?: string;
  place?: { rank: number; total: number };
}

function deliveryOf(answer: unknown): Delivery {
  const { refused, message, rank, total } = isRecord(answer) ? answer : {};
  if (!refused)
    return { kind: 'sent', ...(isCount(rank) && isCount(total) && { place: { rank, total } }) };
  const kind = refused === 'name' ? 'name-refused' : 'refused';
  return { kind, ...(typeof message === 'string' && { message }) };
}

interface Submission {
  fingerprint: string;
  answer: Promise<unknown>;
}

/** The last that each source was given of each run, as two boards may share one source. */
const given = pageWide('results-given', () => new WeakMap<ScoreSource, Map<string, Submission>>());

const fingerprintOf = ({ runId, name, score, assisted, replay }: Result): string =>
  JSON.stringify([runId, name, score, assisted, replay.moves.length]);

/** The results that wait for one board's source. They outlast the page, and each goes by itself. */
export class Outbox {
  /** The games that the board has followed, by save key. Their other stages and days are included. */
  readonly #games = new Map<string, Followed>();
  readonly #place: () => number;
  readonly #onDelivery: (result: Result, delivery: Delivery) => unknown;

  /** `place` tells this board from the others of the same game, on this visit and the next. */
  constructor(place: () => number, onDelivery: (result: Result, delivery: Delivery) => unknown) {
    this.#place = place;
    this.#onDelivery = onDelivery;
  }

  follow(followed: Followed): void {
    this.#games.set(JSON.stringify([followed.address.slice(0, 2), followed.usesStorage]), followed);
  }

  add(followed: Followed, result: Result): Promise<void> {
    this.follow(followed);
    const key = [...followed.address, 'unsent', result.runId, this.#place()];
    return resultsOf(followed).put(key, result);
  }

  /** Sends all that waits, and gives the ids of those runs. What fails goes on waiting. */
  async send(source: ScoreSource): Promise<string[]> {
    const place = this.#place();
    // A record that names no board is for whichever comes first.
    const isOurs = (key: RecordKey): boolean => key[4] === 'unsent' && (key[6] ?? place) === place;
    const sendGame = (followed: Followed): Promise<Result[]> =>
      sendWaiting(resultsOf(followed), {
        prefix: followed.address.slice(0, 2),
        isOurs,
        onLate: () => void this.send(source),
        deliver: (result, settle, key) => this.#deliver(source, result, settle, key),
      });
    const waiting = await Promise.all([...this.#games.values()].map(sendGame));
    return waiting.flat().map(({ runId }) => runId);
  }

  async #deliver(
    source: ScoreSource,
    result: Result,
    settle: Settle<Result>,
    key: RecordKey,
  ): Promise<void> {
    const { runId, name, replay, assisted, score, time } = result;
    const [game, , variant, seed] = key as string[];
    const submission = { runId, name, replay, assisted, game, variant, seed: seed || null };
    const fingerprint = fingerprintOf(result);
    const submissions = given.get(source) ?? new Map<string, Submission>();
    given.set(source, submissions);
    if (submissions.get(runId)?.fingerprint !== fingerprint)
      submissions.set(runId, {
        fingerprint,
        answer: (async () => source.submit(submission))(),
      });

    const answered = submissions.get(runId)!.answer.then(async (answer): Promise<Delivery> => {
      const delivery = deliveryOf(answer);
      // A refused name costs no score: that goes again without one.
      const isNameless = delivery.kind === 'name-refused' && name;
      await settle(isNameless ? { runId, name: '', replay, assisted, score, time } : undefined);
      return delivery;
    });
    const delivery = await withDeadline(answered).catch((): Delivery => ({ kind: 'failed' }));
    if (delivery.kind === 'failed') {
      submissions.delete(runId);
      // An answer that comes after the deadline still ends the wait.
      answered.then((late) => this.#onDelivery(result, late)).catch(() => {});
    }
    await this.#onDelivery(result, delivery);
    if (delivery.kind === 'name-refused' && name) void this.send(source);
  }
}
