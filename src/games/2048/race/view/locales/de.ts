import type { Translation } from '../../../../../shell/language.js';
import board from '../../../view/locales/de.js';
import type { CardStrings } from '../../../../../shell/card.js';
import type { raceStrings } from '../strings.js';

const own: Translation<typeof raceStrings> = {
  title: '2048-Duell',
  howToKeys: 'Verbinde Kacheln mit den Pfeiltasten, schneller als dein Rivale.',
  howToMouse: 'Klicken, dann mit den Pfeiltasten gegen den Rivalen antreten.',
  howToTouch: 'Wische Kacheln zusammen, schneller als dein Rivale.',
  race: 'Wer zuerst {value} hat, gewinnt',
  you: 'Du',
  rival: 'Rivale, Stufe {level}',
  rivalWon: 'Dein Rivale gewinnt',
  standing: 'Die größte Kachel deines Rivalen ist {value}.',
};

export default { ...board, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'Sei schneller als der Computer',
  about:
    'Du und der Computer beginnt mit denselben Kacheln; mit deinem ersten Zug geht es los. Wer zuerst die Zielkachel hat, gewinnt. Wer nicht mehr ziehen kann, verliert.',
};
