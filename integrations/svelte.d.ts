// Written by `npm run generate` from the manifest.
import type { HTMLAttributes } from 'svelte/elements';
import type {
  GameEventMap,
  Game2048,
  BallPool,
  TripleTiles,
  GameReversi,
  Race2048,
  GameSudoku,
  ModeMenu,
  ScoreBoard,
  GameStats,
} from '../types/entries/generated/index.js';
import type { Types as Game2048Types } from '../types/games/2048/rules.js';
import type { Types as BallPoolTypes } from '../types/games/ball-pool/rules.js';
import type { Types as TripleTilesTypes } from '../types/games/triple-tiles/rules.js';
import type { Types as GameReversiTypes } from '../types/games/reversi/rules.js';
import type { Types as Race2048Types } from '../types/games/2048/race/rules.js';
import type { Types as GameSudokuTypes } from '../types/games/sudoku/rules.js';

type Listener<Heard> = (event: Heard) => void;
type Tag<Host extends HTMLElement, Props> = Props & Omit<HTMLAttributes<Host>, keyof Props>;

interface Game2048Props {
  /** Any text. The same seed, options and moves give the same game everywhere, and a new game repeats it. `daily` is the day's date. Random if not set. */
  seed?: Game2048['seed'] | undefined;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: Game2048['undos'] | undefined;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  'time-limit'?: Game2048['timeLimit'] | undefined;
  /** The board's side, or columns x rows such as `5x4`. Sides run from 3 to 12. */
  size?: Game2048['size'] | undefined;
  /** The tile that wins: a power of two. */
  target?: Game2048['target'] | undefined;
  /** The smallest tile that appears: a power of two. */
  'start-value'?: Game2048['startValue'] | undefined;
  /** How many cells are blocked by rocks, up to half of them. */
  obstacles?: Game2048['obstacles'] | undefined;
  /** A preset that single attributes override: `easy` is 5x5, and `hard` has one obstacle and no undo. */
  difficulty?: Game2048['difficulty'] | undefined;
  /** Ends the game at the target, with no offer to go on. */
  'stop-at-target'?: Game2048['stopAtTarget'] | undefined;
  /** A position to start from, such as `2|2|X|4` with a row a line. It sets the size, and is never ranked. */
  board?: Game2048['board'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: Game2048['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: Game2048['muted'] | undefined;
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose?: Game2048['choose'] | undefined;
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server?: Game2048['server'] | undefined;
  /** A JWT that names your own signed-in reader to the server. */
  'player-token'?: Game2048['playerToken'] | undefined;
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  'time-zone'?: Game2048['timeZone'] | undefined;
  /** The date of daily number 1, such as `2027-01-01`. */
  'first-day'?: Game2048['firstDay'] | undefined;
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day?: Game2048['day'] | undefined;
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts?: Game2048['attempts'] | undefined;
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge?: Game2048['challenge'] | undefined;
  /** Covers the board until the player presses Start. */
  'start-screen'?: Game2048['startScreen'] | undefined;
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share?: Game2048['share'] | undefined;
  /** Shows the model as text beside the board. */
  debug?: Game2048['debug'] | undefined;
  /** Where a swipe counts: on the board, or anywhere on the element but its buttons. */
  swipe?: Game2048['swipe'] | undefined;
  /** Pictures or texts in place of the numbers: a list from the smallest value up, or an object by value. */
  faces?: Game2048['faces'] | undefined;
  /** With `fruit`, eleven drawn fruits take the place of the numbers. */
  skin?: Game2048['skin'] | undefined;
  /** Plays by itself, unranked. A player's move takes that board over, which is then saved apart from their own game. Their next new game returns to that. */
  autoplay?: Game2048['autoplay'] | undefined;
  /** Moves a second under `autoplay`, or `max`. */
  speed?: Game2048['speed'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: Game2048['theme'] | undefined;
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: Game2048['loading'] | undefined;
  /** Names the save. The element's `id` if not set, else `default`. */
  'save-key'?: Game2048['saveKey'] | undefined;
  /** Touches no storage. */
  'no-save'?: Game2048['noSave'] | undefined;
  /** With `page`, keys typed outside any control also go to the game last used. */
  keys?: Game2048['keys'] | undefined;
  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  'no-toolbar'?: Game2048['noToolbar'] | undefined;
  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: Game2048['hints'] | undefined;
  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: Game2048['label'] | undefined;
  /** Whether the game is paused. No move is taken meanwhile. */
  paused?: Game2048['paused'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: Game2048['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: Game2048['sounds'] | undefined;
  /** The host's own input sources, connected while the element is on a page. */
  inputs?: Game2048['inputs'] | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'ongame-start'?: Listener<GameEventMap<Game2048Types>['game-start']> | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'on:game-start'?: Listener<GameEventMap<Game2048Types>['game-start']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'ongame-move'?: Listener<GameEventMap<Game2048Types>['game-move']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'on:game-move'?: Listener<GameEventMap<Game2048Types>['game-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'ongame-first-move'?: Listener<GameEventMap<Game2048Types>['game-first-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'on:game-first-move'?: Listener<GameEventMap<Game2048Types>['game-first-move']> | undefined;
  /** The state changed: `cause`. */
  'ongame-change'?: Listener<GameEventMap<Game2048Types>['game-change']> | undefined;
  /** The state changed: `cause`. */
  'on:game-change'?: Listener<GameEventMap<Game2048Types>['game-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'onscore-change'?: Listener<GameEventMap<Game2048Types>['score-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'on:score-change'?: Listener<GameEventMap<Game2048Types>['score-change']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'ongame-win'?: Listener<GameEventMap<Game2048Types>['game-win']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'on:game-win'?: Listener<GameEventMap<Game2048Types>['game-win']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'ongame-over'?: Listener<GameEventMap<Game2048Types>['game-over']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'on:game-over'?: Listener<GameEventMap<Game2048Types>['game-over']> | undefined;
  /** The game was paused. */
  'ongame-pause'?: Listener<GameEventMap<Game2048Types>['game-pause']> | undefined;
  /** The game was paused. */
  'on:game-pause'?: Listener<GameEventMap<Game2048Types>['game-pause']> | undefined;
  /** The pause ended. */
  'ongame-resume'?: Listener<GameEventMap<Game2048Types>['game-resume']> | undefined;
  /** The pause ended. */
  'on:game-resume'?: Listener<GameEventMap<Game2048Types>['game-resume']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'ongame-error'?: Listener<GameEventMap<Game2048Types>['game-error']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'on:game-error'?: Listener<GameEventMap<Game2048Types>['game-error']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'ongame-challenge'?: Listener<GameEventMap<Game2048Types>['game-challenge']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'on:game-challenge'?: Listener<GameEventMap<Game2048Types>['game-challenge']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'ongame-day'?: Listener<GameEventMap<Game2048Types>['game-day']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'on:game-day'?: Listener<GameEventMap<Game2048Types>['game-day']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'ongame-result'?: Listener<GameEventMap<Game2048Types>['game-result']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'on:game-result'?: Listener<GameEventMap<Game2048Types>['game-result']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'ongame-match'?: Listener<GameEventMap<Game2048Types>['game-match']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'on:game-match'?: Listener<GameEventMap<Game2048Types>['game-match']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'ongame-options'?: Listener<GameEventMap<Game2048Types>['game-options']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'on:game-options'?: Listener<GameEventMap<Game2048Types>['game-options']> | undefined;
  /** The player shared or copied a result: `text`. */
  'ongame-share'?: Listener<GameEventMap<Game2048Types>['game-share']> | undefined;
  /** The player shared or copied a result: `text`. */
  'on:game-share'?: Listener<GameEventMap<Game2048Types>['game-share']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'ongame-before-start'?: Listener<GameEventMap<Game2048Types>['game-before-start']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'on:game-before-start'?: Listener<GameEventMap<Game2048Types>['game-before-start']> | undefined;
}

interface BallPoolProps {
  /** Any text. The same seed, options and moves give the same game everywhere, and a new game repeats it. `daily` is the day's date. Random if not set. */
  seed?: BallPool['seed'] | undefined;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: BallPool['undos'] | undefined;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  'time-limit'?: BallPool['timeLimit'] | undefined;
  /** The pool's width in its own units, from 200 to 1200. The smallest ball is 36 across. */
  'pool-width'?: BallPool['poolWidth'] | undefined;
  /** The pool's height in its own units, from 300 to 1200. */
  'pool-height'?: BallPool['poolHeight'] | undefined;
  /** Shakes allowed in a run: a count, or `unlimited`. */
  shakes?: BallPool['shakes'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: BallPool['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: BallPool['muted'] | undefined;
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose?: BallPool['choose'] | undefined;
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server?: BallPool['server'] | undefined;
  /** A JWT that names your own signed-in reader to the server. */
  'player-token'?: BallPool['playerToken'] | undefined;
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  'time-zone'?: BallPool['timeZone'] | undefined;
  /** The date of daily number 1, such as `2027-01-01`. */
  'first-day'?: BallPool['firstDay'] | undefined;
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day?: BallPool['day'] | undefined;
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts?: BallPool['attempts'] | undefined;
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge?: BallPool['challenge'] | undefined;
  /** Covers the board until the player presses Start. */
  'start-screen'?: BallPool['startScreen'] | undefined;
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share?: BallPool['share'] | undefined;
  /** Shows the model as text beside the board. */
  debug?: BallPool['debug'] | undefined;
  /** Pictures or texts in place of the numbers: a list from the smallest value up, or an object by value. */
  faces?: BallPool['faces'] | undefined;
  /** With `fruit`, eleven drawn fruits take the place of the numbers. */
  skin?: BallPool['skin'] | undefined;
  /** The address of a picture to show in place of the submarine. */
  dropper?: BallPool['dropper'] | undefined;
  /** The address of a picture to show in place of the water. */
  backdrop?: BallPool['backdrop'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: BallPool['theme'] | undefined;
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: BallPool['loading'] | undefined;
  /** Names the save. The element's `id` if not set, else `default`. */
  'save-key'?: BallPool['saveKey'] | undefined;
  /** Touches no storage. */
  'no-save'?: BallPool['noSave'] | undefined;
  /** With `page`, keys typed outside any control also go to the game last used. */
  keys?: BallPool['keys'] | undefined;
  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  'no-toolbar'?: BallPool['noToolbar'] | undefined;
  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: BallPool['hints'] | undefined;
  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: BallPool['label'] | undefined;
  /** Whether the game is paused. No move is taken meanwhile. */
  paused?: BallPool['paused'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: BallPool['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: BallPool['sounds'] | undefined;
  /** The host's own input sources, connected while the element is on a page. */
  inputs?: BallPool['inputs'] | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'ongame-start'?: Listener<GameEventMap<BallPoolTypes>['game-start']> | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'on:game-start'?: Listener<GameEventMap<BallPoolTypes>['game-start']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'ongame-move'?: Listener<GameEventMap<BallPoolTypes>['game-move']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'on:game-move'?: Listener<GameEventMap<BallPoolTypes>['game-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'ongame-first-move'?: Listener<GameEventMap<BallPoolTypes>['game-first-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'on:game-first-move'?: Listener<GameEventMap<BallPoolTypes>['game-first-move']> | undefined;
  /** The state changed: `cause`. */
  'ongame-change'?: Listener<GameEventMap<BallPoolTypes>['game-change']> | undefined;
  /** The state changed: `cause`. */
  'on:game-change'?: Listener<GameEventMap<BallPoolTypes>['game-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'onscore-change'?: Listener<GameEventMap<BallPoolTypes>['score-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'on:score-change'?: Listener<GameEventMap<BallPoolTypes>['score-change']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'ongame-win'?: Listener<GameEventMap<BallPoolTypes>['game-win']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'on:game-win'?: Listener<GameEventMap<BallPoolTypes>['game-win']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'ongame-over'?: Listener<GameEventMap<BallPoolTypes>['game-over']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'on:game-over'?: Listener<GameEventMap<BallPoolTypes>['game-over']> | undefined;
  /** The game was paused. */
  'ongame-pause'?: Listener<GameEventMap<BallPoolTypes>['game-pause']> | undefined;
  /** The game was paused. */
  'on:game-pause'?: Listener<GameEventMap<BallPoolTypes>['game-pause']> | undefined;
  /** The pause ended. */
  'ongame-resume'?: Listener<GameEventMap<BallPoolTypes>['game-resume']> | undefined;
  /** The pause ended. */
  'on:game-resume'?: Listener<GameEventMap<BallPoolTypes>['game-resume']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'ongame-error'?: Listener<GameEventMap<BallPoolTypes>['game-error']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'on:game-error'?: Listener<GameEventMap<BallPoolTypes>['game-error']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'ongame-challenge'?: Listener<GameEventMap<BallPoolTypes>['game-challenge']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'on:game-challenge'?: Listener<GameEventMap<BallPoolTypes>['game-challenge']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'ongame-day'?: Listener<GameEventMap<BallPoolTypes>['game-day']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'on:game-day'?: Listener<GameEventMap<BallPoolTypes>['game-day']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'ongame-result'?: Listener<GameEventMap<BallPoolTypes>['game-result']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'on:game-result'?: Listener<GameEventMap<BallPoolTypes>['game-result']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'ongame-match'?: Listener<GameEventMap<BallPoolTypes>['game-match']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'on:game-match'?: Listener<GameEventMap<BallPoolTypes>['game-match']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'ongame-options'?: Listener<GameEventMap<BallPoolTypes>['game-options']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'on:game-options'?: Listener<GameEventMap<BallPoolTypes>['game-options']> | undefined;
  /** The player shared or copied a result: `text`. */
  'ongame-share'?: Listener<GameEventMap<BallPoolTypes>['game-share']> | undefined;
  /** The player shared or copied a result: `text`. */
  'on:game-share'?: Listener<GameEventMap<BallPoolTypes>['game-share']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'ongame-before-start'?: Listener<GameEventMap<BallPoolTypes>['game-before-start']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'on:game-before-start'?: Listener<GameEventMap<BallPoolTypes>['game-before-start']> | undefined;
}

interface TripleTilesProps {
  /** Any text. The same seed, options and moves give the same game everywhere, and a new game repeats it. `daily` is the day's date. Random if not set. */
  seed?: TripleTiles['seed'] | undefined;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: TripleTiles['undos'] | undefined;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  'time-limit'?: TripleTiles['timeLimit'] | undefined;
  /** One stage, from 1 to 8. Without it, winning leads on to the next, and progress is saved; a daily is stage 4. */
  level?: TripleTiles['level'] | undefined;
  /** A shape of the host's own: `{ x, y, layer }` for each tile, as an array or as JSON. */
  layout?: TripleTiles['layout'] | undefined;
  /** How many kinds of tile there are. It follows from the level or layout if not set. */
  kinds?: TripleTiles['kinds'] | undefined;
  /** The tiles that fill the tray, from 3 to 12. */
  tray?: TripleTiles['tray'] | undefined;
  /** Shuffles allowed in a run: a count, or `unlimited`. */
  shuffles?: TripleTiles['shuffles'] | undefined;
  /** Push-outs allowed in a run: a count, or `unlimited`. */
  'push-outs'?: TripleTiles['pushOuts'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: TripleTiles['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: TripleTiles['muted'] | undefined;
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose?: TripleTiles['choose'] | undefined;
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server?: TripleTiles['server'] | undefined;
  /** A JWT that names your own signed-in reader to the server. */
  'player-token'?: TripleTiles['playerToken'] | undefined;
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  'time-zone'?: TripleTiles['timeZone'] | undefined;
  /** The date of daily number 1, such as `2027-01-01`. */
  'first-day'?: TripleTiles['firstDay'] | undefined;
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day?: TripleTiles['day'] | undefined;
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts?: TripleTiles['attempts'] | undefined;
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge?: TripleTiles['challenge'] | undefined;
  /** Covers the board until the player presses Start. */
  'start-screen'?: TripleTiles['startScreen'] | undefined;
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share?: TripleTiles['share'] | undefined;
  /** Shows the model as text beside the board. */
  debug?: TripleTiles['debug'] | undefined;
  /** The host's own faces, one for each kind: image files, texts, or `{ text or src, label }`. */
  faces?: TripleTiles['faces'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: TripleTiles['theme'] | undefined;
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: TripleTiles['loading'] | undefined;
  /** Names the save. The element's `id` if not set, else `default`. */
  'save-key'?: TripleTiles['saveKey'] | undefined;
  /** Touches no storage. */
  'no-save'?: TripleTiles['noSave'] | undefined;
  /** With `page`, keys typed outside any control also go to the game last used. */
  keys?: TripleTiles['keys'] | undefined;
  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  'no-toolbar'?: TripleTiles['noToolbar'] | undefined;
  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: TripleTiles['hints'] | undefined;
  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: TripleTiles['label'] | undefined;
  /** Whether the game is paused. No move is taken meanwhile. */
  paused?: TripleTiles['paused'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: TripleTiles['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: TripleTiles['sounds'] | undefined;
  /** The host's own input sources, connected while the element is on a page. */
  inputs?: TripleTiles['inputs'] | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'ongame-start'?: Listener<GameEventMap<TripleTilesTypes>['game-start']> | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'on:game-start'?: Listener<GameEventMap<TripleTilesTypes>['game-start']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'ongame-move'?: Listener<GameEventMap<TripleTilesTypes>['game-move']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'on:game-move'?: Listener<GameEventMap<TripleTilesTypes>['game-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'ongame-first-move'?: Listener<GameEventMap<TripleTilesTypes>['game-first-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'on:game-first-move'?: Listener<GameEventMap<TripleTilesTypes>['game-first-move']> | undefined;
  /** The state changed: `cause`. */
  'ongame-change'?: Listener<GameEventMap<TripleTilesTypes>['game-change']> | undefined;
  /** The state changed: `cause`. */
  'on:game-change'?: Listener<GameEventMap<TripleTilesTypes>['game-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'onscore-change'?: Listener<GameEventMap<TripleTilesTypes>['score-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'on:score-change'?: Listener<GameEventMap<TripleTilesTypes>['score-change']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'ongame-win'?: Listener<GameEventMap<TripleTilesTypes>['game-win']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'on:game-win'?: Listener<GameEventMap<TripleTilesTypes>['game-win']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'ongame-over'?: Listener<GameEventMap<TripleTilesTypes>['game-over']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'on:game-over'?: Listener<GameEventMap<TripleTilesTypes>['game-over']> | undefined;
  /** The game was paused. */
  'ongame-pause'?: Listener<GameEventMap<TripleTilesTypes>['game-pause']> | undefined;
  /** The game was paused. */
  'on:game-pause'?: Listener<GameEventMap<TripleTilesTypes>['game-pause']> | undefined;
  /** The pause ended. */
  'ongame-resume'?: Listener<GameEventMap<TripleTilesTypes>['game-resume']> | undefined;
  /** The pause ended. */
  'on:game-resume'?: Listener<GameEventMap<TripleTilesTypes>['game-resume']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'ongame-error'?: Listener<GameEventMap<TripleTilesTypes>['game-error']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'on:game-error'?: Listener<GameEventMap<TripleTilesTypes>['game-error']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'ongame-challenge'?: Listener<GameEventMap<TripleTilesTypes>['game-challenge']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'on:game-challenge'?: Listener<GameEventMap<TripleTilesTypes>['game-challenge']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'ongame-day'?: Listener<GameEventMap<TripleTilesTypes>['game-day']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'on:game-day'?: Listener<GameEventMap<TripleTilesTypes>['game-day']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'ongame-result'?: Listener<GameEventMap<TripleTilesTypes>['game-result']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'on:game-result'?: Listener<GameEventMap<TripleTilesTypes>['game-result']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'ongame-match'?: Listener<GameEventMap<TripleTilesTypes>['game-match']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'on:game-match'?: Listener<GameEventMap<TripleTilesTypes>['game-match']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'ongame-options'?: Listener<GameEventMap<TripleTilesTypes>['game-options']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'on:game-options'?: Listener<GameEventMap<TripleTilesTypes>['game-options']> | undefined;
  /** The player shared or copied a result: `text`. */
  'ongame-share'?: Listener<GameEventMap<TripleTilesTypes>['game-share']> | undefined;
  /** The player shared or copied a result: `text`. */
  'on:game-share'?: Listener<GameEventMap<TripleTilesTypes>['game-share']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'ongame-before-start'?: Listener<GameEventMap<TripleTilesTypes>['game-before-start']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'on:game-before-start'?:
    Listener<GameEventMap<TripleTilesTypes>['game-before-start']> | undefined;
}

interface GameReversiProps {
  /** Any text. The same seed, options and moves give the same game everywhere, and a new game repeats it. `daily` is the day's date. Random if not set. */
  seed?: GameReversi['seed'] | undefined;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: GameReversi['undos'] | undefined;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  'time-limit'?: GameReversi['timeLimit'] | undefined;
  /** The board's side: 6, 8 or 10. Under `free` rules it is 10 if not set. */
  size?: GameReversi['size'] | undefined;
  /** Under `free` the board starts empty, and a disc may go on any empty square. */
  rules?: GameReversi['rules'] | undefined;
  /** The computer, or a second player at the same board. */
  opponent?: GameReversi['opponent'] | undefined;
  /** The player's colour, whose discs are the score. The side that moves next if not set. */
  player?: GameReversi['player'] | undefined;
  /** The computer's strength, from 1 to 6. */
  level?: GameReversi['level'] | undefined;
  /** `varied` starts from an even opening that the seed draws. Such a game is ranked. */
  opening?: GameReversi['opening'] | undefined;
  /** A board string and the side to move, to start from. Such a game is never ranked. */
  position?: GameReversi['position'] | undefined;
  /** A transcript such as `f5d6c3`, played after `position` and not undoable. Such a game is never ranked. */
  moves?: GameReversi['moves'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: GameReversi['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: GameReversi['muted'] | undefined;
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose?: GameReversi['choose'] | undefined;
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server?: GameReversi['server'] | undefined;
  /** A JWT that names your own signed-in reader to the server. */
  'player-token'?: GameReversi['playerToken'] | undefined;
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  'time-zone'?: GameReversi['timeZone'] | undefined;
  /** The date of daily number 1, such as `2027-01-01`. */
  'first-day'?: GameReversi['firstDay'] | undefined;
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day?: GameReversi['day'] | undefined;
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts?: GameReversi['attempts'] | undefined;
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge?: GameReversi['challenge'] | undefined;
  /** Covers the board until the player presses Start. */
  'start-screen'?: GameReversi['startScreen'] | undefined;
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share?: GameReversi['share'] | undefined;
  /** Shows the model as text beside the board. */
  debug?: GameReversi['debug'] | undefined;
  /** Opens `moves` as a review, for a game shown in an article. */
  review?: GameReversi['review'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: GameReversi['theme'] | undefined;
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: GameReversi['loading'] | undefined;
  /** Names the save. The element's `id` if not set, else `default`. */
  'save-key'?: GameReversi['saveKey'] | undefined;
  /** Touches no storage. */
  'no-save'?: GameReversi['noSave'] | undefined;
  /** With `page`, keys typed outside any control also go to the game last used. */
  keys?: GameReversi['keys'] | undefined;
  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  'no-toolbar'?: GameReversi['noToolbar'] | undefined;
  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: GameReversi['hints'] | undefined;
  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: GameReversi['label'] | undefined;
  /** Whether the game is paused. No move is taken meanwhile. */
  paused?: GameReversi['paused'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: GameReversi['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: GameReversi['sounds'] | undefined;
  /** The host's own input sources, connected while the element is on a page. */
  inputs?: GameReversi['inputs'] | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'ongame-start'?: Listener<GameEventMap<GameReversiTypes>['game-start']> | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'on:game-start'?: Listener<GameEventMap<GameReversiTypes>['game-start']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'ongame-move'?: Listener<GameEventMap<GameReversiTypes>['game-move']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'on:game-move'?: Listener<GameEventMap<GameReversiTypes>['game-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'ongame-first-move'?: Listener<GameEventMap<GameReversiTypes>['game-first-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'on:game-first-move'?: Listener<GameEventMap<GameReversiTypes>['game-first-move']> | undefined;
  /** The state changed: `cause`. */
  'ongame-change'?: Listener<GameEventMap<GameReversiTypes>['game-change']> | undefined;
  /** The state changed: `cause`. */
  'on:game-change'?: Listener<GameEventMap<GameReversiTypes>['game-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'onscore-change'?: Listener<GameEventMap<GameReversiTypes>['score-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'on:score-change'?: Listener<GameEventMap<GameReversiTypes>['score-change']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'ongame-win'?: Listener<GameEventMap<GameReversiTypes>['game-win']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'on:game-win'?: Listener<GameEventMap<GameReversiTypes>['game-win']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'ongame-over'?: Listener<GameEventMap<GameReversiTypes>['game-over']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'on:game-over'?: Listener<GameEventMap<GameReversiTypes>['game-over']> | undefined;
  /** The game was paused. */
  'ongame-pause'?: Listener<GameEventMap<GameReversiTypes>['game-pause']> | undefined;
  /** The game was paused. */
  'on:game-pause'?: Listener<GameEventMap<GameReversiTypes>['game-pause']> | undefined;
  /** The pause ended. */
  'ongame-resume'?: Listener<GameEventMap<GameReversiTypes>['game-resume']> | undefined;
  /** The pause ended. */
  'on:game-resume'?: Listener<GameEventMap<GameReversiTypes>['game-resume']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'ongame-error'?: Listener<GameEventMap<GameReversiTypes>['game-error']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'on:game-error'?: Listener<GameEventMap<GameReversiTypes>['game-error']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'ongame-challenge'?: Listener<GameEventMap<GameReversiTypes>['game-challenge']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'on:game-challenge'?: Listener<GameEventMap<GameReversiTypes>['game-challenge']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'ongame-day'?: Listener<GameEventMap<GameReversiTypes>['game-day']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'on:game-day'?: Listener<GameEventMap<GameReversiTypes>['game-day']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'ongame-result'?: Listener<GameEventMap<GameReversiTypes>['game-result']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'on:game-result'?: Listener<GameEventMap<GameReversiTypes>['game-result']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'ongame-match'?: Listener<GameEventMap<GameReversiTypes>['game-match']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'on:game-match'?: Listener<GameEventMap<GameReversiTypes>['game-match']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'ongame-options'?: Listener<GameEventMap<GameReversiTypes>['game-options']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'on:game-options'?: Listener<GameEventMap<GameReversiTypes>['game-options']> | undefined;
  /** The player shared or copied a result: `text`. */
  'ongame-share'?: Listener<GameEventMap<GameReversiTypes>['game-share']> | undefined;
  /** The player shared or copied a result: `text`. */
  'on:game-share'?: Listener<GameEventMap<GameReversiTypes>['game-share']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'ongame-before-start'?: Listener<GameEventMap<GameReversiTypes>['game-before-start']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'on:game-before-start'?:
    Listener<GameEventMap<GameReversiTypes>['game-before-start']> | undefined;
}

interface Race2048Props {
  /** Any text. The same seed, options and moves give the same game everywhere, and a new game repeats it. `daily` is the day's date. Random if not set. */
  seed?: Race2048['seed'] | undefined;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: Race2048['undos'] | undefined;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  'time-limit'?: Race2048['timeLimit'] | undefined;
  /** The boards' side, or columns x rows such as `5x4`. Sides run from 3 to 12. */
  size?: Race2048['size'] | undefined;
  /** The tile that wins: a power of two. */
  target?: Race2048['target'] | undefined;
  /** The rival's pace and depth, from 1 to 5. */
  level?: Race2048['level'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: Race2048['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: Race2048['muted'] | undefined;
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose?: Race2048['choose'] | undefined;
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server?: Race2048['server'] | undefined;
  /** A JWT that names your own signed-in reader to the server. */
  'player-token'?: Race2048['playerToken'] | undefined;
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  'time-zone'?: Race2048['timeZone'] | undefined;
  /** The date of daily number 1, such as `2027-01-01`. */
  'first-day'?: Race2048['firstDay'] | undefined;
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day?: Race2048['day'] | undefined;
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts?: Race2048['attempts'] | undefined;
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge?: Race2048['challenge'] | undefined;
  /** Covers the board until the player presses Start. */
  'start-screen'?: Race2048['startScreen'] | undefined;
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share?: Race2048['share'] | undefined;
  /** Shows the model as text beside the board. */
  debug?: Race2048['debug'] | undefined;
  /** Where a swipe counts: on the board, or anywhere on the element but its buttons. */
  swipe?: Race2048['swipe'] | undefined;
  /** Pictures or texts in place of the numbers: a list from the smallest value up, or an object by value. */
  faces?: Race2048['faces'] | undefined;
  /** With `fruit`, eleven drawn fruits take the place of the numbers. */
  skin?: Race2048['skin'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: Race2048['theme'] | undefined;
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: Race2048['loading'] | undefined;
  /** Names the save. The element's `id` if not set, else `default`. */
  'save-key'?: Race2048['saveKey'] | undefined;
  /** Touches no storage. */
  'no-save'?: Race2048['noSave'] | undefined;
  /** With `page`, keys typed outside any control also go to the game last used. */
  keys?: Race2048['keys'] | undefined;
  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  'no-toolbar'?: Race2048['noToolbar'] | undefined;
  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: Race2048['hints'] | undefined;
  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: Race2048['label'] | undefined;
  /** Whether the game is paused. No move is taken meanwhile. */
  paused?: Race2048['paused'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: Race2048['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: Race2048['sounds'] | undefined;
  /** The host's own input sources, connected while the element is on a page. */
  inputs?: Race2048['inputs'] | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'ongame-start'?: Listener<GameEventMap<Race2048Types>['game-start']> | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'on:game-start'?: Listener<GameEventMap<Race2048Types>['game-start']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'ongame-move'?: Listener<GameEventMap<Race2048Types>['game-move']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'on:game-move'?: Listener<GameEventMap<Race2048Types>['game-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'ongame-first-move'?: Listener<GameEventMap<Race2048Types>['game-first-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'on:game-first-move'?: Listener<GameEventMap<Race2048Types>['game-first-move']> | undefined;
  /** The state changed: `cause`. */
  'ongame-change'?: Listener<GameEventMap<Race2048Types>['game-change']> | undefined;
  /** The state changed: `cause`. */
  'on:game-change'?: Listener<GameEventMap<Race2048Types>['game-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'onscore-change'?: Listener<GameEventMap<Race2048Types>['score-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'on:score-change'?: Listener<GameEventMap<Race2048Types>['score-change']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'ongame-win'?: Listener<GameEventMap<Race2048Types>['game-win']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'on:game-win'?: Listener<GameEventMap<Race2048Types>['game-win']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'ongame-over'?: Listener<GameEventMap<Race2048Types>['game-over']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'on:game-over'?: Listener<GameEventMap<Race2048Types>['game-over']> | undefined;
  /** The game was paused. */
  'ongame-pause'?: Listener<GameEventMap<Race2048Types>['game-pause']> | undefined;
  /** The game was paused. */
  'on:game-pause'?: Listener<GameEventMap<Race2048Types>['game-pause']> | undefined;
  /** The pause ended. */
  'ongame-resume'?: Listener<GameEventMap<Race2048Types>['game-resume']> | undefined;
  /** The pause ended. */
  'on:game-resume'?: Listener<GameEventMap<Race2048Types>['game-resume']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'ongame-error'?: Listener<GameEventMap<Race2048Types>['game-error']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'on:game-error'?: Listener<GameEventMap<Race2048Types>['game-error']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'ongame-challenge'?: Listener<GameEventMap<Race2048Types>['game-challenge']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'on:game-challenge'?: Listener<GameEventMap<Race2048Types>['game-challenge']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'ongame-day'?: Listener<GameEventMap<Race2048Types>['game-day']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'on:game-day'?: Listener<GameEventMap<Race2048Types>['game-day']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'ongame-result'?: Listener<GameEventMap<Race2048Types>['game-result']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'on:game-result'?: Listener<GameEventMap<Race2048Types>['game-result']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'ongame-match'?: Listener<GameEventMap<Race2048Types>['game-match']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'on:game-match'?: Listener<GameEventMap<Race2048Types>['game-match']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'ongame-options'?: Listener<GameEventMap<Race2048Types>['game-options']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'on:game-options'?: Listener<GameEventMap<Race2048Types>['game-options']> | undefined;
  /** The player shared or copied a result: `text`. */
  'ongame-share'?: Listener<GameEventMap<Race2048Types>['game-share']> | undefined;
  /** The player shared or copied a result: `text`. */
  'on:game-share'?: Listener<GameEventMap<Race2048Types>['game-share']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'ongame-before-start'?: Listener<GameEventMap<Race2048Types>['game-before-start']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'on:game-before-start'?: Listener<GameEventMap<Race2048Types>['game-before-start']> | undefined;
}

interface GameSudokuProps {
  /** Any text. The same seed, options and moves give the same game everywhere, and a new game repeats it. `daily` is the day's date. Random if not set. */
  seed?: GameSudoku['seed'] | undefined;
  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: GameSudoku['undos'] | undefined;
  /** The seconds that a run may take, such as `90` or `1:30`. Its clock starts with the first move or the Start button. */
  'time-limit'?: GameSudoku['timeLimit'] | undefined;
  /** The hardest reasoning that a puzzle needs: singles, locked candidates, pairs and triples, or fish and wings. */
  difficulty?: GameSudoku['difficulty'] | undefined;
  /** A puzzle of your own as text: 81 cells, with a dot, a zero or a blank for an empty one. Such a game is never ranked. */
  puzzle?: GameSudoku['puzzle'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: GameSudoku['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: GameSudoku['muted'] | undefined;
  /** The rule options, and `skin`, that the player may change: `none`, `all`, or attribute names such as `size level`. */
  choose?: GameSudoku['choose'] | undefined;
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server?: GameSudoku['server'] | undefined;
  /** A JWT that names your own signed-in reader to the server. */
  'player-token'?: GameSudoku['playerToken'] | undefined;
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  'time-zone'?: GameSudoku['timeZone'] | undefined;
  /** The date of daily number 1, such as `2027-01-01`. */
  'first-day'?: GameSudoku['firstDay'] | undefined;
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day?: GameSudoku['day'] | undefined;
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts?: GameSudoku['attempts'] | undefined;
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge?: GameSudoku['challenge'] | undefined;
  /** Covers the board until the player presses Start. */
  'start-screen'?: GameSudoku['startScreen'] | undefined;
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share?: GameSudoku['share'] | undefined;
  /** Shows the model as text beside the board. */
  debug?: GameSudoku['debug'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: GameSudoku['theme'] | undefined;
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: GameSudoku['loading'] | undefined;
  /** Names the save. The element's `id` if not set, else `default`. */
  'save-key'?: GameSudoku['saveKey'] | undefined;
  /** Touches no storage. */
  'no-save'?: GameSudoku['noSave'] | undefined;
  /** With `page`, keys typed outside any control also go to the game last used. */
  keys?: GameSudoku['keys'] | undefined;
  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  'no-toolbar'?: GameSudoku['noToolbar'] | undefined;
  /** Hints allowed in a run: a count, or `unlimited`. With 0 there is no button. */
  hints?: GameSudoku['hints'] | undefined;
  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: GameSudoku['label'] | undefined;
  /** Whether the game is paused. No move is taken meanwhile. */
  paused?: GameSudoku['paused'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: GameSudoku['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: GameSudoku['sounds'] | undefined;
  /** The host's own input sources, connected while the element is on a page. */
  inputs?: GameSudoku['inputs'] | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'ongame-start'?: Listener<GameEventMap<GameSudokuTypes>['game-start']> | undefined;
  /** A run began or was resumed: `runId`, `seed`, `resumed`. */
  'on:game-start'?: Listener<GameEventMap<GameSudokuTypes>['game-start']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'ongame-move'?: Listener<GameEventMap<GameSudokuTypes>['game-move']> | undefined;
  /** A move was made, other than by undo or redo: `move`, `score`, `by`. */
  'on:game-move'?: Listener<GameEventMap<GameSudokuTypes>['game-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'ongame-first-move'?: Listener<GameEventMap<GameSudokuTypes>['game-first-move']> | undefined;
  /** A run had its first move, other than a computer's: `runId`. */
  'on:game-first-move'?: Listener<GameEventMap<GameSudokuTypes>['game-first-move']> | undefined;
  /** The state changed: `cause`. */
  'ongame-change'?: Listener<GameEventMap<GameSudokuTypes>['game-change']> | undefined;
  /** The state changed: `cause`. */
  'on:game-change'?: Listener<GameEventMap<GameSudokuTypes>['game-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'onscore-change'?: Listener<GameEventMap<GameSudokuTypes>['score-change']> | undefined;
  /** The score or the best score changed: `score`, `delta`, `best`. */
  'on:score-change'?: Listener<GameEventMap<GameSudokuTypes>['score-change']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'ongame-win'?: Listener<GameEventMap<GameSudokuTypes>['game-win']> | undefined;
  /** The goal was reached, once a run: `score`. */
  'on:game-win'?: Listener<GameEventMap<GameSudokuTypes>['game-win']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'ongame-over'?: Listener<GameEventMap<GameSudokuTypes>['game-over']> | undefined;
  /** The run ended: `runId`, `variant`, `score`, `best`, `newBest`, `outcome`, `assisted`, `ranked`, `durationMs`, `moveCount`, `hintsUsed`, `undosUsed`, `timedOut`, `replay`. */
  'on:game-over'?: Listener<GameEventMap<GameSudokuTypes>['game-over']> | undefined;
  /** The game was paused. */
  'ongame-pause'?: Listener<GameEventMap<GameSudokuTypes>['game-pause']> | undefined;
  /** The game was paused. */
  'on:game-pause'?: Listener<GameEventMap<GameSudokuTypes>['game-pause']> | undefined;
  /** The pause ended. */
  'ongame-resume'?: Listener<GameEventMap<GameSudokuTypes>['game-resume']> | undefined;
  /** The pause ended. */
  'on:game-resume'?: Listener<GameEventMap<GameSudokuTypes>['game-resume']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'ongame-error'?: Listener<GameEventMap<GameSudokuTypes>['game-error']> | undefined;
  /** Something went wrong, and play goes on: `code`, `message`, and with `server-refused` the server's own `reason`. */
  'on:game-error'?: Listener<GameEventMap<GameSudokuTypes>['game-error']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'ongame-challenge'?: Listener<GameEventMap<GameSudokuTypes>['game-challenge']> | undefined;
  /** A challenge was played to its end: `score`, `theirScore`. */
  'on:game-challenge'?: Listener<GameEventMap<GameSudokuTypes>['game-challenge']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'ongame-day'?: Listener<GameEventMap<GameSudokuTypes>['game-day']> | undefined;
  /** The day changed while the page was open: `day`, `number`. */
  'on:game-day'?: Listener<GameEventMap<GameSudokuTypes>['game-day']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'ongame-result'?: Listener<GameEventMap<GameSudokuTypes>['game-result']> | undefined;
  /** The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`. */
  'on:game-result'?: Listener<GameEventMap<GameSudokuTypes>['game-result']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'ongame-match'?: Listener<GameEventMap<GameSudokuTypes>['game-match']> | undefined;
  /** In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name. */
  'on:game-match'?: Listener<GameEventMap<GameSudokuTypes>['game-match']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'ongame-options'?: Listener<GameEventMap<GameSudokuTypes>['game-options']> | undefined;
  /** The player changed an option: `options`, and `skin` once they have picked one. */
  'on:game-options'?: Listener<GameEventMap<GameSudokuTypes>['game-options']> | undefined;
  /** The player shared or copied a result: `text`. */
  'ongame-share'?: Listener<GameEventMap<GameSudokuTypes>['game-share']> | undefined;
  /** The player shared or copied a result: `text`. */
  'on:game-share'?: Listener<GameEventMap<GameSudokuTypes>['game-share']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'ongame-before-start'?: Listener<GameEventMap<GameSudokuTypes>['game-before-start']> | undefined;
  /** The player pressed Start. Cancel it to ask for something first, and then call `start()`. */
  'on:game-before-start'?: Listener<GameEventMap<GameSudokuTypes>['game-before-start']> | undefined;
}

interface ModeMenuProps {
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: ModeMenu['loading'] | undefined;
  /** With no children, the games to offer, such as `2048 ball-pool`. All but sudoku if not set. */
  games?: ModeMenu['games'] | undefined;
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: ModeMenu['sound'] | undefined;
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted?: ModeMenu['muted'] | undefined;
  /** Passed on to the games. It is `all` for those that the menu makes itself, if not set. */
  choose?: ModeMenu['choose'] | undefined;
  /** Passed on to the games. */
  keys?: ModeMenu['keys'] | undefined;
  /** Passed on to the games. */
  'save-key'?: ModeMenu['saveKey'] | undefined;
  /** Touches no storage, and is passed on to the games. */
  'no-save'?: ModeMenu['noSave'] | undefined;
  /** Passed on to the games. With `daily`, it opens on its cards, which show what is done today and each streak. */
  seed?: ModeMenu['seed'] | undefined;
  /** Passed on to the games. */
  hints?: ModeMenu['hints'] | undefined;
  /** Passed on to the games. */
  'time-limit'?: ModeMenu['timeLimit'] | undefined;
  /** Passed on to the games, each of which has its own. */
  attempts?: ModeMenu['attempts'] | undefined;
  /** Passed on to the games. */
  'time-zone'?: ModeMenu['timeZone'] | undefined;
  /** Passed on to the games. */
  'first-day'?: ModeMenu['firstDay'] | undefined;
  /** Passed on to the games, for those that have a `server`. */
  'player-token'?: ModeMenu['playerToken'] | undefined;
  /** Passed on to the games. */
  share?: ModeMenu['share'] | undefined;
  /** Passed on to the games. A challenge's link opens the game that it is for. */
  challenge?: ModeMenu['challenge'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: ModeMenu['theme'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: ModeMenu['strings'] | undefined;
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds?: ModeMenu['sounds'] | undefined;
  /** A game was chosen: `game`, `resume`. Cancel it to route by yourself. */
  'onmode-select'?: Listener<GlobalEventHandlersEventMap['mode-select']> | undefined;
  /** A game was chosen: `game`, `resume`. Cancel it to route by yourself. */
  'on:mode-select'?: Listener<GlobalEventHandlersEventMap['mode-select']> | undefined;
  /** An attribute is bad, or code did not load: `code`, `message`. */
  'ongame-error'?: Listener<GlobalEventHandlersEventMap['game-error']> | undefined;
  /** An attribute is bad, or code did not load: `code`, `message`. */
  'on:game-error'?: Listener<GlobalEventHandlersEventMap['game-error']> | undefined;
}

interface ScoreBoardProps {
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: ScoreBoard['loading'] | undefined;
  /** The id of a game element or a `<mode-menu>`. */
  for?: ScoreBoard['for'] | undefined;
  /** How many games to list, from 1 to 100. */
  limit?: ScoreBoard['limit'] | undefined;
  /** On a server's board, the day to list: `today`, `yesterday` or a date. */
  day?: ScoreBoard['day'] | undefined;
  /** On a server's board, players can found, join and look at private leagues. */
  leagues?: ScoreBoard['leagues'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: ScoreBoard['theme'] | undefined;
  /** The host's own store, `{ list, submit }`, in place of this browser's. */
  source?: ScoreBoard['source'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: ScoreBoard['strings'] | undefined;
  /** An attribute is bad, or the source's list failed: `code`, `message`. */
  'ongame-error'?: Listener<GlobalEventHandlersEventMap['game-error']> | undefined;
  /** An attribute is bad, or the source's list failed: `code`, `message`. */
  'on:game-error'?: Listener<GlobalEventHandlersEventMap['game-error']> | undefined;
}

interface GameStatsProps {
  /** With `lazy`, `arcade.js` fetches the tag's code only when it nears the screen. */
  loading?: GameStats['loading'] | undefined;
  /** The id of a game element or a `<mode-menu>`. */
  for?: GameStats['for'] | undefined;
  /** A past day in the calendar opens that day's game. */
  archive?: GameStats['archive'] | undefined;
  /** With `auto`, the colours follow the device's light or dark setting. */
  theme?: GameStats['theme'] | undefined;
  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings?: GameStats['strings'] | undefined;
  /** An attribute is bad: `code`, `message`. */
  'ongame-error'?: Listener<GlobalEventHandlersEventMap['game-error']> | undefined;
  /** An attribute is bad: `code`, `message`. */
  'on:game-error'?: Listener<GlobalEventHandlersEventMap['game-error']> | undefined;
}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    /** 2048: slide the tiles, and join equal ones until you reach the target. */
    'game-2048': Tag<Game2048, Game2048Props>;

    /** 2048 with physics: drop balls from a submarine, and equal ones merge where they touch. */
    'ball-pool': Tag<BallPool, BallPoolProps>;

    /** The stacked match-three puzzle, in which every deal can be won. With no `level`, `layout` or daily seed it is a campaign through eight stages of a life: `newGame()` then leads from a stage that is won to the next, and `importSave()` to the stage of the save. */
    'triple-tiles': Tag<TripleTiles, TripleTilesProps>;

    /** Reversi on 6x6, 8x8 or 10x10, against the computer or for two players at one board. */
    'game-reversi': Tag<GameReversi, GameReversiProps>;

    /** A race at 2048 against the computer, on two boards with the same seed. The first to the target wins, and a side that gets stuck loses. */
    'race-2048': Tag<Race2048, Race2048Props>;

    /** Sudoku in four difficulties, with pencil marks and hints that teach. The quickest time is the best. */
    'game-sudoku': Tag<GameSudoku, GameSudokuProps>;

    /** A whole arcade: a home panel, a choice of games, and how to play them. With game elements as children it offers those, each named by its `label`; with none, the games of the catalogue. */
    'mode-menu': Tag<ModeMenu, ModeMenuProps>;

    /** The best finished games of one game element, or of a menu's current game. It enters each ranked run that ends while it is on the page. For a game with a `server`, it lists that server's board. */
    'score-board': Tag<ScoreBoard, ScoreBoardProps>;

    /** A player's statistics in one game element, or in a menu's current game. For a daily it adds a calendar and the time to the next game. */
    'game-stats': Tag<GameStats, GameStatsProps>;
  }
}

export {};
