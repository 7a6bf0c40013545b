import shell from '../../../../shell/locales/de.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { Key2048 } from '../strings.js';

const own: Record<Key2048, string> = {
  title: '2048',
  howToKeys: 'Verbinde gleiche Kacheln mit den Pfeiltasten.',
  howToMouse: 'Klicken, dann Kacheln mit den Pfeiltasten verbinden.',
  howToTouch: 'Wische, um gleiche Kacheln zu verbinden.',
  goal: 'Ziel: {value}',
  board: 'Spielfeld',
  empty: 'leer',
  obstacle: 'Fels',
  up: 'Nach oben.',
  down: 'Nach unten.',
  left: 'Nach links.',
  right: 'Nach rechts.',
  blocked: 'Nichts bewegt sich.',
  merged: 'Verbunden zu {values}.',
  spawned: 'Neue {value} in Zeile {row}, Spalte {column}.',
  autoplaying: 'Spielt von selbst. Mach einen Zug, um zu übernehmen.',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'Schieben, verbinden, verdoppeln',
  about:
    'Wische oder drücke eine Pfeiltaste, um alle Kacheln zu schieben. Zwei gleiche werden zu einer mit doppeltem Wert. Erreiche 2048, bevor kein Zug mehr geht.',
};
