import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  arcade: 'Spielhalle',
  arcadeTagline: 'Kleine Spiele, die auf dich warten',
  start: 'Spielen',
  about: 'Spielregeln',
  choose: 'Spiel wählen',
  back: 'Zurück',
  menu: 'Menü',
  newGame: 'Neues Spiel',
  continue: 'Fortsetzen',
  bestOf: 'Rekord {score}',
  loading: 'Lädt …',
  loadFailed: 'Das Spiel wurde nicht geladen.',
  retry: 'Erneut versuchen',
  sound: 'Ton',
  effects: 'Effekte',
  music: 'Musik',
  voice: 'Stimme',
} satisfies Translation<typeof strings>;
