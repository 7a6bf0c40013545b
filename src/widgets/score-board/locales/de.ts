import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  scores: 'Bestenliste',
  rank: 'Platz',
  name: 'Name',
  score: 'Punkte',
  date: 'Datum',
  replay: 'Wiedergabe',
  anonymous: 'Gast',
  assisted: 'Mit Rückgängig oder Tipps',
  watch: 'Das Spiel von {name} ansehen',
  cannotWatch: 'Dieses Spiel lässt sich nicht abspielen.',
  noScores: 'Beende ein Spiel für den ersten Eintrag.',
  loading: 'Lädt …',
  listFailed: 'Die Liste wurde nicht geladen.',
  unsent: 'Dein Ergebnis ist gespeichert und wird später gesendet.',
  retry: 'Erneut versuchen',
  askName: 'Mit {score} bist du in der Liste. Dein Name:',
  save: 'Speichern',
} satisfies Translation<typeof strings>;
