// Puts every screen of every element on one page, as on a narrow phone, in fonts of our own.
import { games } from '../../tools/catalogue.js';
import { serve } from '../../tools/serve.js';
import { serverAnswers } from './server-answers.js';

/** The font for each language whose letters Noto Sans lacks. */
const FONTS = {
  ar: 'Arabic',
  hi: 'Devanagari',
  ja: 'JP',
  ko: 'KR',
  'zh-Hans': 'SC',
  'zh-Hant': 'TC',
};

/** The shortest game of Reversi, which black wins. */
const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

const LONG_LABEL = 'The Corner Bakery’s Bun Drop';

const game = (tag, attributes = '') =>
  `<${tag} no-save seed="a" choose="all" ${attributes}></${tag}>`;
const menu = '<mode-menu no-save></mode-menu>';
const board = (id) => `${game('game-2048', `id="${id}"`)}<score-board for="${id}"></score-board>`;

const DAILY = 'no-save seed="daily" first-day="2020-01-01" share';
const stats = `<game-2048 id="counted" ${DAILY}></game-2048><game-stats for="counted" archive></game-stats>`;

const served = (board) => `<game-2048 no-save share server="/v1/boards/${board}"></game-2048>`;

const duel = (board) => `<game-reversi no-save server="/v1/boards/${board}"></game-reversi>`;
const challenged = '<game-2048 no-save size="3"></game-2048>';

/** Each is a name, its markup, and the steps of `enter` that lead to it. */
const screensOf = (tag) => [
  [`${tag} fresh`, game(tag)],
  [`${tag} help`, game(tag), 'help'],
  [`${tag} settings`, game(tag), 'move', 'settings'],
  [`${tag} paused`, game(tag), 'move', 'pause'],
  [`${tag} question`, game(tag), 'move', 'ask'],
  [`${tag} lost`, game(tag), 'move', 'end'],
  [`${tag} replay`, game(tag), 'move', 'end', 'watch'],
];

export const screens = [
  ...games.flatMap(({ tag }) => screensOf(tag)),
  ['start', game('ball-pool', 'start-screen time-limit="90" attempts="3"'), 'seePoster'],
  ...games.map(({ tag }) => [`${tag} start`, game(tag, 'start-screen'), 'seePoster']),
  ['fruit start', game('ball-pool', 'start-screen skin="fruit"'), 'seeStrip', 'seePoster'],
  ['long label', game('game-2048', `label="${LONG_LABEL}"`)],
  ['long label timed', game('ball-pool', `label="${LONG_LABEL}" time-limit="90"`)],
  ['long label daily', `<game-2048 ${DAILY} label="${LONG_LABEL}"></game-2048>`],
  ['time up', game('game-2048', 'time-limit="1" attempts="3" share'), 'move', 'seeResult'],
  ['no attempts', game('game-2048', 'attempts="0"')],
  ['archive', '<game-2048 no-save day="2020-09-28"></game-2048>'],
  ['daily result', `<game-2048 ${DAILY}></game-2048>`, 'move', 'end', 'seeStreak'],
  [
    'reversi daily',
    `<game-reversi ${DAILY} attempts="3"></game-reversi>`,
    'move',
    'end',
    'seeStreak',
  ],
  ['daily settings', `<game-2048 ${DAILY} choose></game-2048>`, 'settings'],
  ['statistics', stats, 'move', 'end', 'seeChart'],
  ['statistics empty', '<game-stats></game-stats>'],
  ['menu hub', `<mode-menu ${DAILY} games="2048 reversi"></mode-menu>`, 'finishDaily'],
  ['server start', served('a'), 'seePoster'],
  ['server away', served('away')],
  ['server result', served('a'), 'start', 'move', 'end', 'seeReward', 'seeStreak'],
  [
    'server scores',
    `${served('a').replace('>', ' id="served">')}<score-board for="served"></score-board>`,
    'seeOwnRow',
  ],
  ['server barred', served('barred'), 'seeBarred'],
  ['server entry form', served('form'), 'seeForm'],
  ['server two rewards', served('tiers'), 'start', 'move', 'end', 'seeReward'],
  [
    'server leagues',
    `${served('a').replace('>', ' id="member">')}<score-board for="member" leagues></score-board>`,
    'enrol',
    'seeMembers',
  ],
  ['challenge question', challenged, 'challenge'],
  ['challenge ghost', challenged, 'challenge', 'accept', 'move', 'seeGhost'],
  ['challenge result', challenged, 'challenge', 'accept', 'move', 'end'],
  ['match lobby', duel('lobby'), 'seeMatches'],
  ['match invitation', duel('invited'), 'seeInvitation'],
  ['match waiting', duel('waiting'), 'openMatch', 'seeInvite'],
  ['match play', duel('playing'), 'openMatch', 'seeTurn'],
  ['match result', duel('resigned'), 'openMatch', 'seeRematch'],
  ['game-2048 won', game('game-2048', 'target="8"'), 'win'],
  ['game-2048 fruit help', game('game-2048', 'skin="fruit"'), 'seeStrip', 'help'],
  ['game-2048 fruit won', game('game-2048', 'skin="fruit" target="8"'), 'seeStrip', 'win'],
  [
    'fruit daily result',
    `<game-2048 ${DAILY} skin="fruit"></game-2048>`,
    'seeStrip',
    'move',
    'end',
    'seeStreak',
  ],
  ['race-2048 fruit', game('race-2048', 'skin="fruit"'), 'seeStrip', 'move'],
  ['ball-pool fruit help', game('ball-pool', 'skin="fruit"'), 'seeStrip', 'help'],
  ['race-2048 won', game('race-2048', 'target="8"'), 'win'],
  ['race-2048 beaten', game('race-2048', 'target="8"'), 'letRivalWin'],
  ['triple-tiles won', game('triple-tiles'), 'clear'],
  ['triple-tiles later question', game('triple-tiles'), 'clear', 'next', 'move', 'ask'],
  [
    'game-reversi won',
    game('game-reversi', `moves="${WIPE_OUT.slice(0, -2)}"`),
    'wipeOut',
    'seeNextLevel',
  ],
  ['game-reversi beaten', game('game-reversi', `player="white" moves="${WIPE_OUT}"`), 'seeResult'],
  ['game-reversi review', game('game-reversi', `review moves="${WIPE_OUT}"`), 'evaluate'],
  [
    'game-reversi mistake',
    game('game-reversi', `review moves="${WIPE_OUT}"`),
    'evaluate',
    'nextMistake',
  ],
  ['game-sudoku won', game('game-sudoku', 'share'), 'solve'],
  ['game-sudoku hint', game('game-sudoku', 'difficulty="expert"'), 'learn'],
  ['menu home', menu],
  ['menu about', menu, 'about'],
  ['menu cards', menu, 'leaveGame'],
  ['menu question', menu, 'leaveGame', 'askOnCard'],
  ['scores empty', board('empty')],
  ['scores listed', board('listed'), 'list'],
  ['scores asking', board('asking'), 'move', 'end', 'seeNameField'],
];

/** The screens whose words depend on the device. */
export const deviceScreens = screens.filter(([name]) => / (fresh|help)$/.test(name));

/** Runs in the page. A step that does not lead to its screen fails. */
async function enter(name, steps) {
  const [element, scores] = document.querySelector(`[data-screen="${name}"]`).children;
  const until = async (find) => {
    for (const end = Date.now() + 60_000; Date.now() < end;) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw Error(`${name} was not reached.`);
  };
  const see = (query, host = element) => until(() => host.shadowRoot.querySelector(query));
  const click = async (query) => (await see(`${query}:enabled:not([data-guarded] *)`)).click();
  const slide = (player, moveOf, isDone) => {
    for (let turn = 0; turn < 40 && !isDone(); turn++)
      player.play(moveOf(['left', 'down', 'right', 'up'][turn % 4]));
  };
  async function sendChallenge() {
    const sender = Object.assign(document.createElement('game-2048'), {
      noSave: true,
      size: 3,
      challenge: true,
    });
    document.body.append(sender);
    await sender.ready;
    while (sender.play(sender.legalMoves()[0]));
    const sent = new Promise((resolve) => (navigator.share = async ({ text }) => resolve(text)));
    (await see('[part~=challenge]', sender)).click();
    const code = new URL((await sent).split('\n').at(-1)).searchParams.get('arcade-challenge');
    history.replaceState(null, '', `${location.search}&arcade-challenge=${code}`);
    sender.remove();
  }
  const actions = {
    move(player = element) {
      for (let turn = 0; turn < 6; turn++) player.play(player.legalMoves().at(-(turn % 2)));
    },
    help: async () => (await element.showHelp(), see('.help')),
    async settings() {
      await element.showSettings();
      await see('.settings');
      if (!element.shadowRoot.querySelector('.more')) return;
      await click('.more');
      await see('.more[aria-expanded=true]');
    },
    pause: () => (element.pause(), see('.paused')),
    ask: async () => (await click('.tool[part~=new-game]'), see('.confirm')),
    end: () => (element.end(), see('.over')),
    watch: async () => (await element.watch(element.replay()), element.seek(1)),
    win: () => (slide(element, String, () => element.state.won), see('.won, .over')),
    letRivalWin() {
      const isOver = () => element.outcome;
      slide(element, (rival) => ({ rival }), isOver);
      return see('.over');
    },
    clear: () => (element.state.plan.forEach((pick) => element.play({ pick })), see('.over')),
    next: () => (element.newGame(), until(() => element.options?.level === 2)),
    async solve() {
      while (!element.outcome) element.play(await element.hint());
      await see('.over');
    },
    /** The first lesson of several steps, whose words are the longest. */
    async learn() {
      for (let move; !/1\/\d/.test(element.shadowRoot.querySelector('.lesson')?.textContent);) {
        if (move) element.play(move);
        move = await element.hint();
        await element.updateComplete;
      }
    },
    wipeOut: () => (element.play('c5'), see('.over')),
    start: () => (
      element.start(),
      until(() => element.attemptsLeft === 2 && !element.shadowRoot.querySelector('.start'))
    ),
    seeReward: () => see('[part~=reward]'),
    seePoster: () => see('[part~=poster] g'),
    seeBarred: () => see('.barred'),
    seeForm: () => see('[part~=entry]'),
    enrol: async () => (await actions.start(), scores.refresh()),
    async seeMembers() {
      (await see('[part~=league]:last-of-type, [part~=league] + [part~=league]', scores)).click();
      (await see('[part~=members]', scores)).click();
      await see('[part~=member]', scores);
    },
    /** The page has one address, so these screens take turns to have their link in it. */
    challenge: () =>
      (window.challenging = Promise.resolve(window.challenging).then(async () => {
        const { search } = location;
        await sendChallenge();
        element.challenge = true;
        await see('[part~=accept]');
        history.replaceState(null, '', search);
      })),
    accept: async () => (await click('[part~=accept]'), element.updateComplete),
    seeGhost: () => see('[part~=ghost]'),
    seeMatches: () => see('[part~=match]'),
    seeInvitation: () => see('[part~=accept]'),
    openMatch: () => click('[part~=match]'),
    seeInvite: () => see('[part~=invite]'),
    seeTurn: () => see('[part~=own-turn]'),
    seeRematch: () => see('[part~=rematch]'),
    seeOwnRow: () => see('[part~=own]', scores),
    seeStreak: () => see('[part~=streak]'),
    seeChart: () => see('[part~=chart]', scores),
    async finishDaily() {
      await element.select('2048');
      actions.move(element.currentGame);
      element.currentGame.end();
      element.showMenu();
      await see('[part~=done]');
    },
    seeStrip: () => see('[part~=strip]'),
    seeResult: () => see('.over'),
    seeNextLevel: () => see('[part~=next-level]'),
    evaluate: () => see('.graph path[d^="M0 0L"]'),
    nextMistake: () => click('[part~=next-mistake]'),
    about: async () => (await click('[part~=about]'), see('.prose')),
    async leaveGame() {
      await element.select('2048');
      await element.currentGame.ready;
      actions.move(element.currentGame);
      element.showMenu();
      await see('[part~=continue]');
    },
    askOnCard: async () => (await click('[part~=continue] + button'), see('.asking')),
    list() {
      actions.move();
      const replay = element.replay();
      const entries = [
        { name: 'Ada', score: 129_280, time: '2020-09-28', replay, assisted: true },
        { name: '', score: 2928, time: Date.now(), replay },
      ];
      scores.source = { list: async () => entries, submit: async () => {} };
      return see('[part~=entry]', scores);
    },
    seeNameField: () => until(() => element.querySelector('[slot=ranking]')),
  };
  await customElements.whenDefined(element.localName);
  // A widget is fetched after its game.
  if (scores) await customElements.whenDefined(scores.localName);
  await element.ready;
  await element.updateComplete;
  for (const step of steps) await actions[step]();
}

export function serveFonts() {
  return serve('node_modules/@fontsource-variable');
}

/** A page with `wanted` screens, each in a `[data-screen]` of its name. */
export async function openScreens(site, fonts, wanted, { hasTouch = false, policy } = {}) {
  const folders = ['', ...Object.values(FONTS).map((font) => `-${font.toLowerCase()}`)];
  for (const [path, answer] of Object.entries(serverAnswers()))
    site.host.pages.set(path, JSON.stringify(answer));
  const page = await site.newTab();
  await page.setViewport({ width: 320, height: 640, hasTouch });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const sheets = [
    ...folders.map((folder) => `${fonts.origin}/noto-sans${folder}/index.css`),
    '/screens.css',
  ];
  site.host.pages.set(
    '/screens.css',
    `body { margin: 0; --arcade-font: 'Noto Sans Variable' } [data-screen] { width: 320px }`,
  );
  await page.evaluateOnNewDocument(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.effectiveDirective),
    );
  });
  const markup = `${sheets.map((sheet) => `<link rel="stylesheet" href="${sheet}">`).join('')}
    ${site.loader}
    ${wanted.map(([name, markup]) => `<div data-screen="${name}">${markup}</div>`).join('')}`;
  const address = site.publish(markup, policy && { 'content-security-policy': policy });
  await page.goto(`${address}?arcade-invite=m1`);
  await Promise.all(wanted.map(([name, , ...steps]) => page.evaluate(enter, name, steps)));
  return page;
}

/**
 * Resolves once every element is drawn in that language, with its fonts. Those for `letters` are
 * fetched first, as each that comes later costs a layout of the whole page.
 */
export function switchLanguage(page, tag, letters = ' ') {
  const own = FONTS[tag] ?? FONTS[tag.split('-')[0]];
  const stack = `'Noto Sans Variable'${own ? `, 'Noto Sans ${own} Variable'` : ''}`;
  const change = async (lang, family, text) => {
    await document.fonts.load(`1em ${family}`, text);
    document.body.style.setProperty('--arcade-font', family);
    document.documentElement.lang = lang;
    await new Promise((resolve) => setTimeout(resolve));
    const elements = [...document.querySelectorAll('[data-screen] *')];
    await Promise.all(elements.map((element) => element.updateComplete));
    // Only a layout asks for the fonts.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  };
  return page.evaluate(change, tag, stack, letters);
}
