import { html } from 'lit';
import type { RankBy } from '../../../src/core/rules.js';
import { messageOf } from '../../../src/core/values.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { AdminEntry } from '../../src/routes/admin-entry.js';
import { download, read } from '../api.js';
import { figureText } from '../figures.js';
import { say, showDialog } from '../parts/notices.js';
import { gameElement } from '../parts/preview.js';

type Watchable = HTMLElement & { watch(replay: unknown): Promise<void> };

export const whoOf = ({ name, player }: AdminEntry): string => name ?? `player ${player}`;

/** Plays an entry's replay in a dialog. An outside game has no element here, so its replay is saved. */
export async function watch(entry: AdminEntry, rankBy: RankBy, games: GameForm[]): Promise<void> {
  const path = `entries/${entry.id}/replay`;
  const replay = await read<{ game: string }>(path);
  const tag = games.find(({ id }) => id === replay.game)?.tag;
  if (!tag) return download(path, `${entry.id}.json`);

  const game = gameElement(tag) as Watchable;
  await showDialog(`${figureText(rankBy, entry.score)} by ${whoOf(entry)}`, (close) => {
    customElements
      .whenDefined(tag)
      .then(() => game.watch(replay))
      .catch((error: unknown) => (close(), say(messageOf(error), 'problem')));
    return html`<div class="watched">${game}</div>
      <wa-button slot="footer" appearance="outlined" @click=${close}>Done</wa-button>`;
  });
}
