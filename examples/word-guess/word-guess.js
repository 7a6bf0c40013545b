import { allowance, css, defineGame, defineRules, hashText } from 'arcade-elements/kit';
import { html, keypad, Random, svg } from 'arcade-elements/kit';

// The rules. A move is a whole guess, and a state keeps each guess with the marks that it got.
const [LENGTH, TRIES] = [5, 6];
const ENGLISH = `about acorn apple beach blaze brave bread brick chair charm cloud coast crane dance
  dream eagle earth fable field flame frost ghost grape heart honey house index jelly juice knife
  lemon light maple money night ocean olive paper piano plant queen quilt river robin shelf smile
  stone storm table tiger train uncle valve voice water whale world yacht young zebra`;

/** One spelling for each letter, whatever its case and however its accents were typed. */
const fold = (text) =>
  text.toLowerCase().replaceAll('i\u0307', 'i').replaceAll('ς', 'σ').normalize();
const wordsIn = (text) => fold(text.normalize('NFKC')).match(/[^\s\p{P}\p{Z}|]+/gu) ?? [];
const isWord = (word) => [...word].length === LENGTH && /^[\p{L}\p{M}]+$/u.test(word);

const words = {
  kind: 'text',
  default: wordsIn(ENGLISH).join(' '),
  allowed: 'a list of words',
  parse(input) {
    const list = wordsIn(String(input));
    const odd = list.find((word) => !isWord(word));
    if (odd) throw Error(`"${odd}" is not a word of ${LENGTH} letters`);
    return [...new Set(list)].sort().join(' ') || undefined;
  },
};

function answerOf({ seed, words }) {
  const list = words.split(' ');
  return list[new Random(hashText(seed)).below(list.length)];
}

/** Each letter of the answer is owed to one letter of the guess, and first to one in its place. */
function marksOf([...guess], [...answer]) {
  const owed = answer.filter((letter, at) => letter !== guess[at]);
  return guess.map((letter, at) => {
    if (letter === answer[at]) return 'right';
    return owed.includes(letter) && owed.splice(owed.indexOf(letter), 1) ? 'near' : 'absent';
  });
}

export const rules = defineRules({
  id: 'word-guess',
  rankBy: 'moves',
  options: { words, undos: allowance(0) },
  start: () => ({ score: 0, won: false, tries: [] }),
  // Any five letters can be tried. These are the guesses that could win.
  legalMoves: ({ tries }, { words }) =>
    words.split(' ').filter((word) => !tries.some(({ guess }) => guess === word)),
  readMove: (input) => (typeof input === 'string' && isWord(fold(input)) ? fold(input) : undefined),
  play({ tries }, guess, options) {
    if (tries.some((tried) => tried.guess === guess)) return undefined;
    const answer = answerOf(options);
    const won = guess === answer;
    return { score: Number(won), won, tries: [...tries, { guess, marks: marksOf(guess, answer) }] };
  },
  outcome: ({ won, tries }) => (won ? 'won' : tries.length === TRIES ? 'lost' : null),
});

// The view.
const MARKS = ['right', 'near', 'absent'];
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Three rows of keys, with every letter that the words have. */
function keyRows(words, language) {
  const letters = [...new Set(words.replaceAll(' ', ''))].sort(new Intl.Collator(language).compare);
  const isLatin = /[a-z]/.test(words);
  const others = letters.filter((letter) => !/[a-z]/.test(letter));
  const width = Math.min(12, Math.ceil((others.length + 2) / (isLatin ? 1 : 3)));
  const rows = isLatin ? [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']] : [];
  for (let at = 0; at < others.length; at += width) rows.push(others.slice(at, at + width));
  return rows.with(-1, ['confirm', ...rows.at(-1), 'erase']);
}

function view(context) {
  const { text, announce, update } = context;
  const renderKeys = keypad(context);
  let typed = [];
  let problem = '';
  const spell = ({ guess, marks }) =>
    [...guess].map((letter, at) => `${letter} ${text(marks[at])}`).join(', ');

  function keyOf(key, tries) {
    const marks = tries.flatMap(({ guess, marks }) =>
      marks.filter((_, at) => [...guess][at] === key),
    );
    const mark = MARKS.find((one) => marks.includes(one));
    return { key, mark, label: mark && `${key} ${text(mark)}` };
  }

  function renderRow({ guess, marks = [] }) {
    const tile = (at) =>
      html`<b part="tile ${marks[at]}" .style=${`--at:${at}`}>${[...guess][at]}</b>`;
    return Array.from({ length: LENGTH }, (_, at) => tile(at));
  }

  function edit(letters, words) {
    [typed, problem] = [letters, ''];
    announce(words);
    update();
    return true;
  }

  return {
    render({ tries }) {
      const rows = [...tries, { guess: typed }, ...Array(TRIES).fill({ guess: '' })].slice(
        0,
        TRIES,
      );
      const { words } = context.options;
      const keys = keyRows(words, text.tag).map((row) => row.map((key) => keyOf(key, tries)));
      return html`<div
          class="rows"
          aria-hidden="true"
          dir=${RIGHT_TO_LEFT.test(words) ? 'rtl' : 'ltr'}
        >
          ${rows.map(renderRow)}
        </div>
        ${renderKeys(keys)}`;
    },
    changed: () => ([typed, problem] = [[], '']),
    type(character) {
      const letter = fold(character.toLocaleLowerCase(text.tag));
      // Where no word has an accent, a letter that is typed with one counts without it.
      const known = [letter, letter.normalize('NFD')[0]].find((one) =>
        context.options.words.includes(one),
      );
      if (typed.length < LENGTH) edit([...typed, known ?? letter], known ?? letter);
    },
    press(control) {
      if (control === 'erase') return edit(typed.slice(0, -1), typed.slice(0, -1).join(' '));
      if (context.play(typed.join(''))) return true;
      announce((problem = text(typed.length < LENGTH ? 'tooShort' : 'triedBefore')));
      update();
      return false;
    },
    outline: ({ tries }) =>
      html`${tries.map((tried) => html`<p>${spell(tried)}</p>`)}${typed.join(' ')}`,
    notice: () => problem || undefined,
    caption: ({ tries }) =>
      context.game.outcome ? '' : text('triesLeft', { count: TRIES - tries.length }),
    describe: ({ tries }) => `${spell(tries.at(-1))}.`,
    sound: ({ tries }) => ['flip', tries.at(-1).marks.filter((mark) => mark === 'right').length],
    dialog: (usual) =>
      usual.kind === 'over' && !context.game.state.won
        ? { ...usual, text: text('answer', { word: answerOf(context.options) }) }
        : usual,
  };
}

// A right letter is square and full, a near one is round, and an absent one is grey.
const styles = css`
  .board { display: grid; grid-template: minmax(0, 1fr) 46cqw / minmax(0, 1fr); gap: 3%; }
  .rows { display: grid; grid: repeat(6, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr)); gap: 1.4cqw; margin: 0 14cqw; font-size: 7.5cqw; }
  .rows b { display: grid; place-items: center; border: 2px solid color-mix(in srgb, var(--ink) 24%, transparent); border-radius: 1.6cqw; }
  .rows b, .keypad button { text-transform: uppercase; }
  .keypad { font-size: 5cqw; }
  .keypad :is([part~='confirm'], [part~='erase']) { flex-grow: 1.6; }
  .board :is([part~='right'], [part~='near'], [part~='absent']) { border-color: transparent; background: light-dark(#6b6f73, #070a0e); color: light-dark(#fff, #98a2ad); forced-color-adjust: none; }
  .board :is(b, button)[part~='right'] { background: #237a4b; color: #fff; text-decoration: underline; }
  .board :is(b, button)[part~='near'] { border-radius: 99px; background: #f3c13f; color: #332500; }
  .rows :is([part~='right'], [part~='near'], [part~='absent']) { animation: turn 0.3s calc(var(--at) * 70ms) backwards; }
  @keyframes turn { from { scale: 1 0; } }
`; // prettier-ignore

const COLOURS = { r: '#237a4b', n: '#f3c13f', a: '#6b6f73' };
const SQUARES = { right: '🟩', near: '🟨', absent: '⬜' };
const picture = svg`<path d="M0 0h160v100H0z" fill="#f4efe4" />${[...'anaanarnrarrrrr'].map(
  (mark, at) =>
    svg`<rect x=${6 + (at % 5) * 30} y=${6 + Math.floor(at / 5) * 30} width="28" height="28" rx=${mark === 'n' ? 14 : 4} fill=${COLOURS[mark]} />`,
)}`;

export const WordGuess = defineGame({
  tag: 'word-guess',
  rules,
  view,
  styles,
  shape: 100 / 136,
  controls: ['letters', 'erase', 'confirm'],
  strings: {
    title: 'Word Guess',
    howToKeys: 'Type a word of five letters, then Enter.',
    howToTouch: 'Tap five letters, then ↵.',
    right: 'in its place',
    near: 'elsewhere in the word',
    absent: 'not in the word',
    tooShort: 'A guess needs five letters.',
    triedBefore: 'You have tried that.',
    triesLeft: { one: '{count} try left', other: '{count} tries left' },
    answer: 'The word was “{word}”.',
  },
  languages: {
    es: {
      title: 'Adivina la palabra',
      howToKeys: 'Escribe una palabra de cinco letras y pulsa Intro.',
      howToMouse: 'Escribe una palabra de cinco letras y pulsa Intro.',
      howToTouch: 'Toca cinco letras y luego ↵.',
      right: 'en su sitio',
      near: 'en otro sitio',
      absent: 'no está',
      tooShort: 'Hacen falta cinco letras.',
      triedBefore: 'Ya la has probado.',
      triesLeft: 'Intentos: {count}',
      answer: 'La palabra era «{word}».',
      tagline: 'Cinco letras, seis intentos',
      about:
        'Adivina la palabra en seis intentos. Un cuadro verde está en su sitio, y un disco amarillo va en otro.',
    },
  },
  card: {
    tagline: 'Five letters, six tries',
    about:
      'Guess the word in six tries. A green square is in its place, and a yellow disc belongs elsewhere.',
    picture,
  },
  guide: {
    squares: ({ tries }) =>
      tries.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join('')).join('\n'),
  },
});
