import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/de.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'Bällebad',
  howToKeys: 'Links und rechts zielt, unten wirft ab, Leertaste schüttelt.',
  howToMouse: 'Zielen und klicken. Gleiche Bälle verschmelzen.',
  howToTouch: 'Ziehen und loslassen. Gleiche Bälle verschmelzen.',
  shake: 'Schütteln',
  shakeLeft: 'Schütteln, noch {count}',
  shakeByKeys: 'Die Leertaste schüttelt das Becken',
  shakeByTouch: 'Gedrückt halten schüttelt das Becken',
  shakeIn: 'Wieder schütteln in {seconds} s',
  goal: 'Ziel: {value}',
  combo: 'Kombo ×{count}',
  holding: 'Am Haken {held}, danach {next}.',
  aim: 'Position {percent} %, darunter: {below}.',
  floor: 'Boden',
  dropped: '{value} abgeworfen.',
  shaken: 'Das Becken wackelt.',
  merged: 'Verschmolzen zu {values}.',
  danger: 'Ein Ball liegt über der Linie!',
  surface: 'Obenauf, von links nach rechts: {values}.',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '2048 mit Physik, aus dem U-Boot',
  about:
    'Steuere das U-Boot und wirf Bälle ab. Zwei gleiche verschmelzen zu einem größeren. Schütteln mischt den Haufen neu. Liegt ein Ball drei Sekunden über der Linie, ist das Spiel vorbei.',
};
