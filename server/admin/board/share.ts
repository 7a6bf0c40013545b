import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameForm } from '../../src/desk/game-forms.js';
import { addressOf, checkBoard } from '../api.js';
import { switchField } from '../parts/fields.js';
import { callout, copyable } from '../parts/notices.js';
import { loaded } from '../parts/part.js';
import { listed } from '../words.js';
import { BoardPart } from './board-part.js';

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function written(attributes: Record<string, string | undefined>): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return given
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join('');
}

function way(title: string, use: string, ...content: unknown[]): TemplateResult {
  return html`<section class="card">
    <h2>${title}</h2>
    <p class="quiet">${use}</p>
    ${content}
  </section>`;
}

/** The ways to put a board before its players. */
class Share extends BoardPart {
  static override properties = { game: {}, isLazy: { state: true } };

  declare game: GameForm;
  declare isLazy: boolean | undefined;

  readonly #facts = new Task(this, {
    args: () => [this.board],
    task: async ([{ name, settings }]) =>
      (await checkBoard(name, { ...settings, puzzles: {} })).reading!,
  });

  get #loading(): string | undefined {
    return this.isLazy ? 'lazy' : undefined;
  }

  #tags(attributes: Record<string, string>, styles: Record<string, string>): string {
    const { name, settings } = this.board;
    const style =
      Object.entries(styles)
        .map((pair) => pair.join(': '))
        .join('; ') || undefined;
    const loading = this.#loading;
    const server = addressOf(`v1/boards/${name}`);
    return [
      `<script type="module" src="${addressOf('arcade/arcade.js')}"></script>`,
      `<${this.game.tag}${written({ id: name, server, label: settings.title, ...attributes, loading, style })}></${this.game.tag}>`,
      ...(settings.seats === 1
        ? [
            `<score-board${written({ for: name, theme: attributes.theme, loading, style })}></score-board>`,
          ]
        : []),
    ].join('\n');
  }

  #shortcode(attributes: Record<string, string>, styles: Record<string, string>): string {
    const { name, settings } = this.board;
    const colours = Object.entries(styles)
      .filter(([property]) => !/-(font|radius)$/.test(property))
      .map(([property, value]): [string, string] => [property.slice(2), value]);
    const given = {
      ...{ game: settings.game, leaderboard: name, label: settings.title, ...attributes },
      ...Object.fromEntries(colours),
      ...{ 'score-board': settings.seats === 1 ? '' : undefined, loading: this.#loading },
    };
    // A bracket would end the shortcode, and WordPress reads a backslash as an escape.
    return `[arcade${written(given).replace(/[[\]\\]/g, (sign) => `&#0${sign.charCodeAt(0)};`)}]`;
  }

  #lazySwitch(of: string): TemplateResult {
    return switchField({
      name: `lazy-${of}`,
      label: 'Load when in sight',
      hint: 'For a game far down a long page.',
      value: !!this.isLazy,
      set: (isOn) => (this.isLazy = isOn),
    });
  }

  #originsNote(): unknown {
    const { origins } = this.board;
    const sites =
      origins.length > 0
        ? `It works on ${listed(origins)}. For another site, whoever`
        : 'For this to work, whoever';
    return origins.includes('*')
      ? nothing
      : callout('note', `${sites} runs the server must add your site to “origins” in its config.`);
  }

  protected override render(): unknown {
    const { name, title, settings } = this.board;
    if (!this.game.tag)
      return way(
        'The board’s address',
        'This game is your own. Give its tag this as “server”.',
        copyable('address', addressOf(`v1/boards/${name}`)),
      );
    const link = addressOf(`play/${name}`);
    const frame = `<iframe${written({ src: link, title, width: '100%', height: '720', allow: 'web-share; clipboard-write', loading: this.#loading, style: 'border: 0' })}></iframe>`;
    const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
    return loaded(
      this.#facts,
      ({ description, attributes, styles }) => html`
        ${isLocal ? callout('warning', 'These addresses work only on this computer. Once the server has a public address, open the desk there and copy them again.') : nothing}
        ${settings.readersOnly ? callout('warning', 'Only your signed-in readers can play this board, so it needs the WordPress plugin, or the tags with “player-token” on your own site.') : nothing}
        ${way(
          'Send a link',
          'The board’s own page, for a newsletter, a post or a poster.',
          copyable('link', link),
          html`<figure class="unfurled">
            <figcaption class="quiet">In a chat or a post, it reads like this.</figcaption>
            <div>
              <b><bdi>${title}</bdi></b>
              <p><bdi>${description}</bdi></p>
              <p class="quiet">${location.host}</p>
            </div>
          </figure>`,
        )}
        ${way('Put it in a frame', 'Paste this wherever your site takes HTML. It works on any site that allows frames.', copyable('frame', frame), this.#lazySwitch('frame'))}
        ${way(
          'Make it part of your page',
          'The game takes your page’s font and width.',
          copyable('tags', this.#tags(attributes, styles)),
          this.#lazySwitch('tags'),
          this.#originsNote(),
        )}
        ${way(
          'Put it on WordPress',
          'With our plugin and this server in its settings, paste this into a post.',
          copyable('shortcode', this.#shortcode(attributes, styles)),
          this.#originsNote(),
        )}
      `,
    );
  }
}

customElements.define('desk-share', Share);
