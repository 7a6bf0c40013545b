import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/de.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'Drillinge',
  howToKeys: 'Pfeiltasten wählen, die Eingabetaste nimmt. Drei gleiche verschwinden.',
  howToMouse: 'Nimm drei gleiche, bevor die Ablage voll ist.',
  howToTouch: 'Tippe drei gleiche an, bevor die Ablage voll ist.',
  shuffle: 'Mischen',
  shuffleLeft: 'Mischen, noch {count}',
  pushOut: 'Auslagern',
  pushOutLeft: 'Auslagern, noch {count}',
  stage: 'Etappe {level}: {name}',
  tilesLeft: 'noch {count}',
  firstStage: 'Zurück zu Etappe 1',
  stageOf: 'Etappe {level} von {levels}',
  nextStage: 'Nächste Etappe',
  cleared: 'Geschafft!',
  trayFull: 'Die Ablage ist voll',
  freeTiles: 'Freie Steine',
  onShelf: '{name}, im Regal',
  inTray: 'Ablage, {count} von {size}: {names}.',
  picked: '{name} genommen.',
  matched: '{name}: drei gleiche.',
  shuffled: 'Gemischt.',
  pushedOut: 'Ins Regal ausgelagert.',
  noWin: 'Kein Gewinnweg gefunden. Nutze eine Hilfe.',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'Acht Lebensetappen, alle lösbar',
  about:
    'Nimm einen Stein, den nichts verdeckt: Er kommt in die Ablage. Drei gleiche verschwinden. Räume alles ab, bevor die Ablage voll ist. Mischen, Rückgängig und Auslagern gibt es je einmal, doch jede Partie ist auch ohne lösbar.',
};
