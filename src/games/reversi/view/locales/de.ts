import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/de.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'Reversi',
  howToKeys: 'Pfeiltasten wählen ein Feld, die Eingabetaste setzt.',
  howToMouse: 'Klicke einen Punkt und schließe fremde Steine ein.',
  howToTouch: 'Tippe einen Punkt und schließe fremde Steine ein.',
  board: 'Brett',
  black: 'Schwarz',
  white: 'Weiß',
  you: 'Du',
  computer: 'Computer (Stufe {level})',
  empty: 'leer',
  legal: 'spielbar',
  yourTurn: 'Du bist am Zug.',
  thinking: 'Denkt nach …',
  toMove: '{side} ist am Zug.',
  passed: '{side} kann nicht ziehen und passt.',
  placed: '{side} {square}, dreht {count} um.',
  discs: 'Schwarz {black}, Weiß {white}.',
  wins: '{side} gewinnt',
  computerWins: 'Der Computer gewinnt',
  draw: 'Unentschieden',
  review: 'Analyse',
  copy: 'Züge kopieren',
  copied: 'Kopiert',
  graph: 'Der Vorsprung von Schwarz, Zug für Zug',
  reviewHelp: 'Die Punkte in der Kurve zeigen die teuersten Züge.',
  nextMistake: 'Nächster teurer Zug',
  mistake: '{square} kostete {side} {cost} Steine. Besser war {best}.',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'Einschließen und umdrehen',
  about:
    'Setze so, dass eine Reihe fremder Steine zwischen zwei eigenen liegt: Sie wird umgedreht. Wer nicht ziehen kann, passt. Kann keiner mehr ziehen, gewinnt, wer mehr Steine hat.',
};
