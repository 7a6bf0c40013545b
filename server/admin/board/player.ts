// What the lists of a board's players share.
import { html, nothing } from 'lit';
import type { AdminEntrant } from '../../src/routes/admin-entries.js';
import { call } from '../api.js';
import { confirmed, say } from '../parts/notices.js';

export function answerList(answers: AdminEntrant['answers']): unknown {
  if (answers.length === 0) return nothing;
  const shown = (value: string | boolean): string =>
    typeof value === 'string' ? value || '–' : value ? 'Yes' : 'No';
  return html`<dl class="answers">
    ${answers.map(
      ({ label, value }) =>
        html`<div>
          <dt><bdi>${label}</bdi></dt>
          <dd><bdi>${shown(value)}</bdi></dd>
        </div>`,
    )}
  </dl>`;
}

type Entered = Pick<AdminEntrant, 'player' | 'answers'>;

const addressOf = ({ answers }: Entered): string =>
  String(answers.find(({ type }) => type === 'email')?.value ?? '').toLowerCase();

/** An address is not verified, so its players keep their own rows. This shows that they may be one person. */
export function sameAddressBadge(row: Entered, rows: Entered[]): unknown {
  const address = addressOf(row);
  const twin = rows.find((one) => one.player !== row.player && addressOf(one) === address);
  return address && twin
    ? html`<span class="badge">Same email as player ${twin.player}</span>`
    : nothing;
}

/** Gives whether it was done. */
export async function erase(player: number, who: string): Promise<boolean> {
  const what =
    'Their name, answers, results and replays are deleted on every board. This cannot be undone.';
  if (!(await confirmed(`Erase ${who}?`, what, 'Erase'))) return false;
  await call('DELETE', `players/${player}`);
  say('The player is erased.');
  return true;
}
