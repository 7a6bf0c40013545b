import { hashOfRules, shortOptions, writeChallenge, type Challenge } from '../../core/challenge.js';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import { SendButton } from '../../element/dialogs/send-button.js';
import { figureWords } from '../../element/figure-text.js';
import { linkOption, linkTo } from '../../platform/links.js';
import { pack } from '../../platform/packing.js';
import { LONGEST_LINK } from './limits.js';
import { noteSent, sentAddress } from './sent-challenges.js';
import { strings } from './strings.js';

const settings = { challenge: linkOption };

function challengeOf<T extends GameTypes>({ rules, ownGame, facts }: GameContext<T>): Challenge {
  const { options, score, state, moveCount } = ownGame;
  return {
    rulesVersion: rules.rulesVersion,
    rules: hashOfRules(rules, options),
    options: shortOptions(rules, options),
    seed: options.seed,
    score,
    won: state.won,
    durationMs: Math.round(facts.durationMs ?? 0),
    moveCount,
  };
}

/** With the moves if they fit, and else with the seed and the score alone. */
async function linkOf<T extends GameTypes>(
  { rules, ownGame, read }: GameContext<T>,
  challenge: Challenge,
): Promise<string> {
  const { challenge: page } = read(settings);
  const { moves, lastTick, origin } = ownGame.replay();
  const linkWith = async (play?: Challenge['play']): Promise<string> => {
    const code = `${rules.id}.${await pack(writeChallenge({ ...challenge, play }))}`;
    return linkTo('challenge', code, typeof page === 'string' ? page : undefined);
  };
  const whole = origin ? undefined : await linkWith({ moves, lastTick });
  return whole && whole.length <= LONGEST_LINK ? whole : linkWith();
}

/** A deal that others can still play for a rank must not get out. */
function isStillInPlay<T extends GameTypes>({ home }: GameContext<T>): boolean {
  const { daily, today } = home?.standing ?? {};
  return daily ? daily.day >= today! : !!home?.leaderboard?.isSameForAll;
}

/** The result's way to challenge a friend to the same game. */
export function challengeButton<T extends GameTypes>(context: GameContext<T>): Feature<T> {
  const text = context.text.with(strings);
  let noteIt: (() => void) | undefined;
  const button = new SendButton(context, {
    part: 'challenge',
    async prepare() {
      const { rules, plan, ownGame, rankBy } = context;
      const challenge = challengeOf(context);
      const address = sentAddress(rules, plan, ownGame.options);
      noteIt = address && (() => noteSent(address, rankBy, challenge));
      const words = text(plan.isAside ? 'challengeReply' : 'challengeMessage', {
        title: context.title,
        score: figureWords(text, rankBy, context.figure),
      });
      return `${words}\n${await linkOf(context, challenge)}`;
    },
    sent: () => noteIt?.(),
  });
  const isOffered = (dialog?: Dialog): boolean =>
    dialog?.kind === 'over' &&
    !!context.read(settings).challenge &&
    context.ownGame.moveCount > 0 &&
    (context.rankBy === 'score' || context.figure > 0 || !!context.plan.isAside) &&
    !context.match &&
    !context.plan.isPractice &&
    !isStillInPlay(context);
  return {
    changed: () => button.reset(),
    updated({ dialog, read, title }) {
      if (isOffered(dialog))
        button.prepareFor(String([read(settings).challenge, title, text('score'), location.href]));
    },
    dialog(usual) {
      if (!isOffered(usual)) return usual;
      const { isAside } = context.plan;
      const send = button.choice(text(isAside ? 'challengeBack' : 'challengeFriend'));
      const choices = isAside ? [send, ...usual.choices] : [...usual.choices, send];
      return { ...usual, body: [usual.body, button.field], choices };
    },
  };
}
