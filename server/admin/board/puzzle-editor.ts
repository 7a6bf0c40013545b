import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import type { Day } from '../../../src/core/days.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import { checkBoard, read, saveBoard } from '../api.js';
import { isSame } from '../editor/merge.js';
import { faultText, wordingOf } from '../editor/wording.js';
import { linesField, segments } from '../parts/fields.js';
import { kept } from '../parts/kept.js';
import { callout, confirmed, say } from '../parts/notices.js';
import { loaded } from '../parts/part.js';
import { pause } from '../parts/pause.js';
import { attributeText } from '../parts/preview.js';
import { date, fullDate, some } from '../words.js';
import { BoardPart } from './board-part.js';
import { SET_UPS } from './set-ups.js';

type Position = Record<string, unknown>;
type Mode = 'set-up' | 'try';

const MODES: [Mode, string][] = [
  ['set-up', 'Play it in'],
  ['try', 'Try it'],
];

/** One date's puzzle: pasted or played in, tried, and scheduled. */
class PuzzleEditor extends BoardPart {
  static override properties = {
    game: {},
    day: {},
    position: { state: true },
    base: { state: true },
    mode: { state: true },
  };

  declare game: GameForm;
  declare day: Day;
  declare position: Position;
  /** The position that the game on show began from. Moves that are played in do not change it. */
  declare base: Position;
  declare mode: Mode;

  readonly #reading = new Task(this, {
    args: () => [this.base],
    task: async ([base], { signal }) => {
      if (this.hasUpdated) await pause(signal);
      const puzzles = Object.keys(base).length > 0 ? { [this.day]: base } : {};
      const { faults, reading } = await checkBoard(this.board.name, {
        ...this.board.settings,
        puzzles,
      });
      return { fault: faults.at(0), reading };
    },
  });

  get #scheduled(): Position | undefined {
    return this.board.settings.puzzles?.[this.day];
  }

  get #draft(): ReturnType<typeof kept<Position>> {
    return kept(`puzzle ${this.board.name} ${this.day}`);
  }

  get #isFixed(): boolean {
    return this.board.inConfig || this.day < this.board.day;
  }

  protected override willUpdate(): void {
    this.base ??= this.position = this.#draft.get() ?? this.#scheduled ?? {};
    this.mode ??= SET_UPS[this.game.id] && !this.#scheduled && !this.#isFixed ? 'set-up' : 'try';
  }

  #change(changes: Position): Position {
    const entries = Object.entries({ ...this.position, ...changes }).filter(
      ([, value]) => value !== '',
    );
    this.position = Object.fromEntries(entries);
    this.#draft.set(this.position);
    return this.position;
  }

  /** Other dates, and the board's settings, are taken as they are by now. */
  async #schedule(position: Position | undefined): Promise<void> {
    const latest = await read<BoardDetail>(this.path);
    const { [this.day]: theirs, ...others } = latest.settings.puzzles ?? {};
    if (!isSame(theirs, position)) {
      if (!(await this.#isMeant(latest, theirs, position))) return this.boardChanged();
      const puzzles = position ? { ...others, [this.day]: position } : others;
      const [fault] = (await checkBoard(latest.name, { ...latest.settings, puzzles })).faults;
      if (fault) throw Error(faultText(fault.problem));
      await saveBoard(latest.name, { ...latest.settings, puzzles }, latest.revision);
    }
    this.#draft.forget();
    this.base = this.position = position ?? {};
    say(`The puzzle for ${date(this.day)} is ${position ? 'scheduled' : 'removed'}.`);
    this.boardChanged();
  }

  async #isMeant(
    { day, playsToday }: BoardDetail,
    theirs?: Position,
    mine?: Position,
  ): Promise<boolean> {
    const doubts = [
      !isSame(theirs, this.#scheduled) &&
        'Someone else has just changed this date’s puzzle, and theirs would be lost.',
      day === this.day &&
        playsToday > 0 &&
        `It has had ${some(playsToday, 'play')} already. Those results stay, and would be ranked with those of another game.`,
      !mine && 'Players will get a game that the server deals.',
    ].filter(Boolean);
    const verb = mine ? 'Change' : 'Remove';
    return (
      doubts.length === 0 ||
      confirmed(`${verb} the puzzle for ${date(this.day)}?`, doubts.join(' '), `${verb} it`)
    );
  }

  #fields(): unknown {
    const fault = this.#reading.value?.fault;
    const options = this.game.options.filter(({ setsPosition }) => setsPosition);
    const blamed =
      options.find(({ name }) => fault?.field.endsWith(`.${name}`)) ??
      options.find(({ name }) => name in this.position);
    return options.map((option) =>
      linesField(
        {
          name: `puzzle.${option.name}`,
          ...wordingOf(option),
          value: attributeText(this.position[option.name]) ?? '',
          fault: fault && option === blamed ? faultText(fault.problem) : undefined,
          set: (text) => (this.base = this.#change({ [option.name]: text })),
        },
        options.length > 1 ? 2 : 4,
      ),
    );
  }

  #game(): unknown {
    const { game, mode } = this;
    const setUp = mode === 'set-up' ? SET_UPS[game.id] : undefined;
    const playedIn = ({ target, detail }: CustomEvent<{ cause: string }>): void => {
      if (!setUp) return;
      if (detail.cause === 'start') this.position = this.base;
      else this.#change(setUp.read(target as never));
    };
    return loaded(this.#reading, ({ reading }) => {
      if (!reading || !(setUp || reading.puzzles[this.day])) return nothing;
      const rules = reading.puzzles[this.day] ?? reading.options;
      const options = setUp
        ? { ...rules, ...setUp.options, timeLimit: null, undos: 'unlimited' }
        : rules;
      const shown = { game, options, attributes: reading.attributes, styles: reading.styles };
      return html`<p class="quiet">
          ${setUp?.hint ?? 'This is the game as a player gets it. Nothing here is ranked.'}
        </p>
        <desk-preview .shown=${shown} @game-change=${playedIn}></desk-preview>`;
    });
  }

  #buttons(): TemplateResult {
    const { position } = this;
    const isNew = Object.keys(position).length > 0 && !isSame(position, this.#scheduled);
    const save = (saved?: Position): Promise<void> =>
      this.act('schedule', () => this.#schedule(saved));
    return html`<div class="buttons">
      <wa-button
        variant="brand"
        ?disabled=${!isNew}
        ?loading=${this.isDoing('schedule')}
        @click=${() => save(position)}
        >Schedule it</wa-button
      >
      ${this.#scheduled ? html`<wa-button appearance="plain" variant="danger" @click=${() => save()}>Remove</wa-button>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { board, game, day } = this;
    const choose = (mode: Mode): void => void Object.assign(this, { mode, base: this.position });
    const fixed = board.inConfig
      ? 'This board’s puzzles are in the server’s config.'
      : 'This date is over.';
    const badge =
      this.#scheduled && (isSame(this.position, this.#scheduled) ? 'Scheduled' : 'Changed');
    return html`<section class="card">
      <div class="bar">
        <h2>${board.every === 'week' ? `The week of ${date(day)}` : fullDate(day)}</h2>
        ${badge ? html`<span class="badge ${badge === 'Scheduled' ? 'open' : 'upcoming'}">${badge}</span>` : nothing}
      </div>
      ${this.#isFixed ? callout('note', `${fixed}${this.#scheduled ? '' : ' It has no puzzle.'}`) : this.#fields()}
      ${this.#isFixed ? nothing : html`<div class="bar">${SET_UPS[game.id] ? segments('What the game is for', MODES, this.mode, choose) : nothing}${this.#buttons()}</div>`}
      ${game.tag && (this.#scheduled || !this.#isFixed) ? this.#game() : nothing}
    </section>`;
  }
}

customElements.define('desk-puzzle-editor', PuzzleEditor);
