import { fromManifest } from './from-manifest.js';
import { nextEvent, playing } from './prepare.js';
import { create } from './showcase/dom.js';
import { openBoard, refusal, unreachable } from './stand-in-server.js';
import { at } from './states.js';

let games = 0;

/** Gives the game a stand-in server, unless `server` names a real one, and puts its scores under it. */
function withServer(game, { server, leagues = false, day }) {
  const { theme, lang } = game;
  game.id = `served-${++games}`;
  game.server ??= openBoard(server);
  const board = create('score-board', { for: game.id, theme, lang, leagues, day });
  board.style.marginTop = '12px';
  return create('div', {}, game, board);
}

const start = (game) => nextEvent(game, 'game-start', () => game.start());

const finishing = (answer) => async (game) => {
  await start(game);
  await nextEvent(game, answer, playing({}));
};

async function giveName(game) {
  await finishing('game-result')(game);
  await game.updateComplete;
  game.shadowRoot.querySelector('[part~=name]').value = 'A rude word';
  game.shadowRoot.querySelector('[part~=save]').click();
}

/** What a game shows for each answer of a leaderboard server. A stand-in in the page gives them. */
export default {
  ...fromManifest('game-2048', withServer),
  title: 'Leaderboard/Server Answers',
  id: 'server',
  args: { 'no-save': true },
  parameters: {
    width: 400,
    stages: {
      ranked: finishing('game-result'),
      failed: finishing('game-error'),
      named: giveName,
      practice: (game) => game.shadowRoot.querySelector('[part~=practice]').click(),
    },
  },
};

const saying = (facts, stage) => at(stage, {}, { server: { facts } });
const answering = (instead, stage) => at(stage, {}, { server: { instead } });
const AWAY = { board: unreachable, start: unreachable, scores: unreachable };
const TOMORROW = new Date(Date.now() + 86_400_000).toISOString();
const TIER = { score: 100, label: '' };
const EMAIL = { name: 'email', label: 'Your email address', type: 'email', required: true };

export const Open = saying({ rewardTiers: [TIER] });
export const Ranked = saying({}, 'ranked');
export const Rewarded = saying({ rewardTiers: [TIER] }, 'ranked');
export const TwoRewards = saying(
  {
    rewardTiers: [
      { score: 20, label: 'A biscuit' },
      { score: 100, label: 'A free coffee' },
    ],
  },
  'ranked',
);
export const EntryForm = saying({ entry: [EMAIL], entryVersion: '1', needsEntry: true });
export const Leagues = at('ranked', {}, { leagues: true });
export const Yesterday = at(undefined, {}, { day: 'yesterday' });
export const SignIn = saying({ readersOnly: true });
export const NoRewardLeft = saying({
  rewardTiers: [{ ...TIER, noneLeft: true }],
  noRewardLeft: true,
});
export const NameRefused = answering(
  { result: ({ name }) => name && refusal('bad-name', 'That name is not allowed.') },
  'named',
);
export const ScoreRefused = answering(
  { result: () => refusal('incomplete', 'The game is not over.') },
  'failed',
);
export const ScoreUnsent = answering({ result: unreachable }, 'failed');
export const Away = answering(AWAY);
export const Practice = answering(AWAY, 'practice');
export const NoAttemptsLeft = saying({ attemptsLeft: 0 });
export const Upcoming = saying({ state: 'upcoming', opens: TOMORROW });
export const Closed = saying({ state: 'closed' });
export const Banned = saying({ banned: true });
export const RightToLeft = at('ranked', { lang: 'ar' });
