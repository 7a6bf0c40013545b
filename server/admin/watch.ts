import { html, render } from 'lit';
import catalogue from '../../src/games/catalogue.json' with { type: 'json' };
import type { AdminEntry } from '../src/routes/admin-entry.js';
import { count } from './activity.js';
import { download, read } from './api.js';

interface GameElement extends HTMLElement {
  watch(replay: unknown): Promise<void>;
}

let games: Promise<unknown> | undefined;

function loadGames(): Promise<unknown> {
  return (games ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: 'admin/games.js' });
    script.onload = resolve;
    script.onerror = () => {
      games = undefined;
      reject(Error('The games could not be loaded.'));
    };
    document.head.append(script);
  }));
}

/** Plays an entry's replay in a dialog. An outside game has no element here, so its replay is saved. */
export async function watch(entry: AdminEntry): Promise<void> {
  const path = `entries/${entry.id}/replay`;
  const replay = await read<{ game: string }>(path);
  const tag = catalogue.find(({ id }) => id === replay.game)?.tag;
  if (!tag) return download(path, `${entry.id}.json`);
  await loadGames();

  const game = document.createElement(tag) as GameElement;
  game.setAttribute('no-save', '');
  game.setAttribute('sound', 'none');
  const dialog = document.createElement('dialog');
  dialog.setAttribute('aria-labelledby', 'watched');
  dialog.addEventListener('close', () => dialog.remove());
  render(
    html`<div class="bar">
        <h2 id="watched">
          ${count(entry.score)} by <bdi>${entry.name ?? `player ${entry.player}`}</bdi>
        </h2>
        <button @click=${() => dialog.close()}>Close</button>
      </div>
      ${game}`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  await game.watch(replay).catch((error: unknown) => {
    dialog.close();
    throw error;
  });
}
