import type { CardStrings } from '../../../../shell/card.js';
import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/de.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'Hochzählen',
  howToKeys: 'Nimm einen Würfel mit der linken oder rechten Pfeiltaste.',
  howToMouse: 'Klicke einen Würfel an, um ihn dazuzuzählen.',
  howToTouch: 'Tippe einen Würfel an, um ihn dazuzuzählen.',
  goal: 'Ziel: genau {value}',
  dice: 'Links {left}, rechts {right}.',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'Triff die Summe genau',
  about:
    'Nimm jeweils einen von zwei Würfeln. Triffst du das Ziel genau, gewinnst du; darüber verlierst du.',
};
