import type { Settings } from '../../src/config/board.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { Verdict } from '../../src/routes/admin-settings.js';

/** What the sections of a board's form work with. */
export interface Form {
  settings: Settings;
  games: GameForm[];
  game: GameForm;
  rankBy: GameForm['rankBy'];
  /** How the server last understood it, when it last had no fault. */
  reading: Verdict['reading'];
  isNew: boolean;
  /** A number that no reward of this board has had. */
  freeTier: number;
  change(changes: Partial<Settings>): void;
  /** The name and any fault of the field at a place such as `rewards.0.score`. */
  at(place: string): { name: string; fault: string | undefined };
}

/** A count as it is typed, also as `1,000`. Other text is left for the server to refuse. */
export function typedCount(text: string): number {
  const digits = text
    .normalize('NFKC')
    .trim()
    .replace(/[,.\s'’](?=\d{3}(\D|$))/g, '');
  return (/^\d{1,15}$/.test(digits) ? Number(digits) : text) as number;
}

/** With one field set, or taken out if it is blank. */
export function withField(
  fields: Record<string, unknown>,
  name: string,
  value: unknown,
): Record<string, unknown> {
  const { [name]: _, ...others } = fields;
  return value === '' ? others : { ...others, [name]: value };
}
