import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import { read } from '../api.js';
import { icon } from '../parts/art.js';
import { heading } from '../parts/heading.js';
import { loaded, Part } from '../parts/part.js';
import './editor.js';
import { copyOf, startOf } from './starts.js';

const TITLES: Partial<Record<string, string>> = { daily: 'New daily', match: 'New game for two' };

/** The form for a board that is not there yet: a campaign, a daily, a game for two, or a copy of another. */
class NewBoard extends Part {
  static override properties = { games: {}, start: {}, from: {} };

  declare games: GameForm[];
  declare start: 'new' | 'copy';
  /** The kind of a new board, or the name of the one to copy. */
  declare from: string;

  readonly #settings = new Task(this, {
    args: () => [this.start, this.from],
    async task([start, from]) {
      if (start === 'new') return startOf(from);
      const { settings, title } = await read<BoardDetail>(`boards/${from}`);
      return copyOf(settings, title);
    },
  });

  protected override render(): TemplateResult {
    const { start, from, games } = this;
    const title = start === 'copy' ? 'Copy a board' : (TITLES[from] ?? 'New campaign');
    return html`<a class="back" href="#/">${icon('back')}All boards</a>${heading(title)}
      ${loaded(this.#settings, (settings) => html`<desk-editor .games=${games} .start=${settings} .draftName=${`${start} ${from}`}></desk-editor>`)}`;
  }
}

customElements.define('desk-new-board', NewBoard);
