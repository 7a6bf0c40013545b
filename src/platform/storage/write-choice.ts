import { choicesMade } from './choices.js';
import { transact } from './database.js';

export function writeChoice(name: string, value: unknown, mayUseStorage: boolean): void {
  choicesMade.set(name, value);
  // A game's own saving tells the host when storage fails.
  if (mayUseStorage) transact('readwrite', (store) => void store.put(value, name)).catch(() => {});
}
