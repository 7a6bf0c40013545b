import type { GameDefinition } from './controller.js';
import { currentSeed } from './daily-seed.js';
import { zoneOption } from './day-options.js';
import type { Zone } from './days.js';
import { variantOf } from './game-options.js';
import { REPLAY_VERSION, type Replay } from './game.js';
import { opponentCheck } from './opponent-check.js';
import { paced } from './pace.js';
import { bareMoves, playMoves } from './playback.js';
import { checkVersion, readDocument } from './document.js';
import { Refusal, type RefusalCode } from './refusal.js';
import { checkReplay, readOptions, type OpenReplay } from './replay-reader.js';
import type { CommonOptions, GameTypes, Outcome, Rules, Status } from './rules.js';
import { messageOf, quote } from './values.js';
import { readRequest, type VerifyOptions } from './verify-request.js';

export type { VerifyOptions };

export type Verdict =
  | {
      ok: true;
      game: string;
      options: CommonOptions & Record<string, unknown>;
      variant: string;
      score: number;
      status: Status;
      outcome: Outcome | null;
      /** Only if `withReplay` asked for it. */
      replay?: Replay;
    }
  | { ok: false; code: RefusalCode; reason: string };

export type Definitions = Record<string, GameDefinition<GameTypes>>;

export function findDefinition(definitions: Definitions, id: unknown): GameDefinition<GameTypes> {
  // A game id that looks like a number is easily passed as one.
  const name = typeof id === 'string' || typeof id === 'number' ? String(id) : '';
  if (Object.hasOwn(definitions, name)) return definitions[name];
  const known = Object.keys(definitions).join(', ');
  throw new Refusal('wrong-game', `Unknown game ${quote(id)}: the games here are ${known}.`);
}

function checkOptions(rules: Rules<GameTypes>, found: CommonOptions, listed: unknown): void {
  const withZone = { ...rules, options: { ...rules.options, timeZone: zoneOption } };
  const wanted = readOptions(withZone, listed, 'bad-request') as CommonOptions & { timeZone: Zone };
  const [foundVariant, wantedVariant] = [found, wanted].map((options) => variantOf(rules, options));
  if (foundVariant !== wantedVariant) {
    const [has, needs] = [foundVariant, wantedVariant].map((variant) =>
      variant ? quote(variant) : 'the default options',
    );
    throw new Refusal('wrong-options', `The replay was played with ${has}, not ${needs}.`);
  }
  const seed = currentSeed(wanted.seed, wanted.timeZone);
  if (seed && seed !== found.seed) {
    const reason = `The replay's seed is ${quote(found.seed)}, not ${quote(seed)}.`;
    throw new Refusal('wrong-options', reason);
  }
}

interface Claim extends OpenReplay<GameTypes> {
  definition: GameDefinition<GameTypes>;
  ended: boolean;
}

/** Keeps only what is played, so that no padding stays in memory while other work takes its turn. */
function readClaim(definitions: Definitions, input: unknown, expected: VerifyOptions): Claim {
  const replay = readDocument('replay', input);
  checkVersion('replay', 'version', replay.version, REPLAY_VERSION);
  const definition = findDefinition(definitions, replay.game);
  const { rules } = definition;
  if (expected.game !== undefined && String(expected.game) !== rules.id) {
    throw new Refusal('wrong-game', `The replay is of ${rules.id}, not ${expected.game}.`);
  }
  const open = checkReplay(rules, replay);
  if (expected.options !== 'any') checkOptions(rules, open.options, expected.options ?? {});
  return { definition, ...open, ...bareMoves(rules, open), ended: replay.ended === true };
}

function* judge(
  definitions: Definitions,
  input: unknown,
  expected: VerifyOptions,
): Generator<void | Promise<unknown>, Verdict> {
  const { definition, options, moves, lastTick, ended } = readClaim(definitions, input, expected);
  const computersMoves = expected.opponent ? opponentCheck(definition.rules, options, moves) : [];
  // Reading a large layout and dealing it each take a good part of a turn.
  yield;
  yield* definition.rules.prepare?.(options) ?? [];
  const game = definition.create(options);
  yield;
  yield* playMoves(game, moves, lastTick);
  yield* computersMoves;
  if (ended) game.end();
  const { variant, score, status, outcome } = game;
  const found = { game: game.id, options: { ...options }, variant, score, status, outcome };
  return { ok: true, ...found, ...(expected.withReplay && { replay: game.replay() }) };
}

/** Plays a replay again under the given games' rules. Never rejects. */
export async function verify(
  definitions: Definitions,
  replay: unknown,
  expected?: VerifyOptions,
): Promise<Verdict> {
  try {
    const request = readRequest(expected);
    const limits = { signal: request.signal ?? undefined, maxMs: request.maxMs ?? undefined };
    return await paced(judge(definitions, replay, request), limits);
  } catch (error) {
    const code = error instanceof Refusal ? error.code : 'malformed';
    return { ok: false, code, reason: messageOf(error) };
  }
}
