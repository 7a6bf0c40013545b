// What the manifest does not say of a setting: a site owner's words for it, a better field, and
// when it is needed. A name may start with a tag. A setting that is not needed is hidden, and stays out of the snippet.
import { TAG_NAMES } from '../picker.js';

export const isDaily = ({ value }) => value('seed').toLowerCase() === 'daily' || !!value('day');

const isOnServer = ({ value }) => value('score-board') && !!value('server');

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const DETAILS = {
  games: { description: '', optIn: ['game-sudoku'], nameOf: (tag) => TAG_NAMES[tag] },
  skin: { description: 'Numbers, or eleven drawn fruits.' },
  faces: {
    label: 'Your own faces',
    kind: 'lines',
    example: '🍓, 🍪, Tea, https://shop.example/pie.png',
    description: 'Emoji, words or pictures’ whole addresses, from the first or smallest piece up.',
  },
  board: {
    label: 'Starting board',
    kind: 'lines',
    example: '2|2|X|4\nX|8|X|X\nX|X|X|X\nX|X|X|X',
    // Slashes read better in a snippet than escaped line breaks. A pasted table needs its lines.
    tidy: (rows) => (/^[\dX#|\n]+$/i.test(rows) ? rows.replace(/\n+/g, '/') : rows),
  },
  layout: { kind: 'lines' },
  position: { kind: 'lines' },
  moves: { kind: 'lines' },
  opponent: { nameOf: (side) => ({ ai: 'Computer', human: 'Second player' })[side] },
  'triple-tiles.level': {
    label: 'Stage',
    unset: 'All, in turn',
    description: 'One stage, or all eight in turn. A daily is stage 4 if you pick none.',
  },
  'game-reversi.size': { unset: 'Usual', description: 'Usually 8, and 10 under free rules.' },
  player: { unset: 'Next to move', description: 'The player’s colour, whose discs are the score.' },
  choose: { label: 'Players may choose' },
  'mode-menu.choose': {
    key: 'mode-menu.choose',
    kind: 'select',
    options: ['all', 'none'],
    fallback: 'all',
    description: 'Which of a game’s rules its settings offer.',
  },
  'time-limit': { description: 'Seconds, or a time such as `1:30`.', fallback: 'none' },
  attempts: {
    label: 'Tries a day',
    description:
      'Leave it empty for no limit. They are counted in the player’s browser. Only a server can enforce them.',
  },
  'time-zone': {
    description: 'Whose midnight starts a new day. `local` is each player’s own.',
    fallback: 'UTC',
    suggestions: ['local', 'UTC', ...Intl.supportedValuesOf('timeZone')],
    isNeeded: (choices) => isDaily(choices) || !!choices.value('attempts'),
  },
  'first-day': {
    kind: 'date',
    description: 'That day’s game is number 1.',
    isNeeded: (choices) => isDaily(choices) || !!choices.value('server'),
  },
  day: { kind: 'date' },
  speed: { isNeeded: ({ value }) => value('autoplay') },
  review: { isNeeded: ({ value }) => !!value('moves') },
  share: { label: 'Share button', description: 'Players can post their result.' },
  challenge: {
    label: 'Challenge button',
    description: 'A player can send a friend the same game, with the score to beat.',
  },
  'share-link': {
    label: 'Your page’s address',
    isWide: true,
    example: 'https://news.example/games',
    description: 'Where a shared result leads. A script finds it by itself, but an iframe cannot.',
    isNeeded: ({ value }) => value('share'),
  },
  server: {
    label: 'Leaderboard server',
    isWide: true,
    description:
      'A board’s address, from its desk. It sets the rules and the tries, and one with two seats makes a match. It also ranks what you play in the preview.',
    example: 'https://scores.example/v1/boards/daily',
  },
  'game-stats': { label: 'Statistics', description: 'Streaks and scores, under the game.' },
  'game-stats.archive': {
    isNeeded: (choices) => choices.value('game-stats') && isDaily(choices),
  },
  'score-board': { description: 'The best finished games, under the game.' },
  'score-board.limit': { label: 'Score board’s length' },
  'score-board.day': {
    label: 'Score board’s day',
    description: '`yesterday` shows the last winners. A date works too.',
    fallback: 'today',
    suggestions: ['today', 'yesterday'],
    isNeeded: isOnServer,
  },
  'score-board.leagues': {
    label: 'Private leagues',
    description: 'Players can found a league, and invite their friends by a link.',
    isNeeded: isOnServer,
  },
  'game-sudoku.difficulty': { description: 'The hardest reasoning that a puzzle needs.' },
  theme: { description: 'Auto follows the reader’s device.' },
  lang: {
    label: 'Language',
    unset: 'The page’s',
    description: '',
    nameOf: (tag) => languageNames.of(tag),
  },
  '--arcade-accent': { label: 'Your colour' },
  '--arcade-board': { label: 'Board colour' },
  '--arcade-background': { label: 'Background colour' },
  '--arcade-text': { label: 'Text colour' },
  'max-width': { label: 'Greatest width', description: 'It is narrower where the page is.' },
  height: { description: 'The game fits itself into any height.', fallback: 'auto' },
  'page-font': {
    label: 'Use my page’s font',
    description: 'The toolbar and dialogs then differ from the preview.',
    isNeeded: ({ format, value }) => format !== 'iframe' && !value('--arcade-font'),
  },
  loading: {
    label: 'Load when in sight',
    description: 'For a game far down a long page. Its code is fetched only as a reader nears it.',
    isNeeded: ({ format, value }) =>
      format === 'iframe' || (format === 'script' && !value('classic')),
  },
  classic: {
    label: 'One plain script',
    description: 'It is larger, since it has every game, but it needs no CORS.',
    isNeeded: ({ format }) => format === 'script',
  },
};
