import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { messageOf } from '../../../src/core/values.js';
import type { Settings } from '../../src/config/board.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { BoardDetail, Overview } from '../../src/routes/admin-boards.js';
import type { Verdict } from '../../src/routes/admin-settings.js';
import { addressOf, call, checkBoard, isRefusal, read, saveBoard } from '../api.js';
import { textField } from '../parts/fields.js';
import { kept } from '../parts/kept.js';
import { callout, confirmed, say } from '../parts/notices.js';
import { Part } from '../parts/part.js';
import { pause } from '../parts/pause.js';
import '../parts/preview.js';
import { listed } from '../words.js';
import { consequencesOf, removedTiers } from './consequences.js';
import type { Form } from './form.js';
import { changedFields, isSame, merge } from './merge.js';
import { sections } from './sections.js';
import { nameFor } from './starts.js';
import { faultText, FIELD_NAMES } from './wording.js';

interface Draft {
  settings: Settings;
  /** What it was changed from, and that board's revision. */
  base: Settings;
  revision: string | null;
  /** The end of a new board's link, once the owner has typed one. */
  name?: string;
}

const named = (fields: string[]): string =>
  listed([...new Set(fields.map((name) => FIELD_NAMES[name] ?? name))]);

/** A board's form beside its playable preview. It has either a `board`, or a `start` for a new one. */
class Editor extends Part {
  static override properties = {
    games: {},
    board: {},
    start: {},
    draftName: {},
    draft: { state: true },
    notice: { state: true },
  };

  declare games: GameForm[];
  declare board: BoardDetail | undefined;
  declare start: Settings | undefined;
  declare draftName: string | undefined;
  declare draft: Draft;
  notice = '';

  /** The last settings that had no fault, and how they were read. */
  #sound: { settings: Settings; reading: Verdict['reading'] } | undefined;
  #hasTried = false;

  readonly #taken = new Task(this, {
    args: () => [],
    task: async () =>
      new Set(this.board ? [] : (await read<Overview>('boards')).boards.map(({ name }) => name)),
  });

  readonly #verdict = new Task(this, {
    args: () => [this.draft.settings],
    task: async ([settings], { signal }) => {
      if (this.#sound) await pause(signal);
      const verdict = await checkBoard(this.board?.name ?? 'new', settings);
      if (verdict.reading && !signal.aborted) this.#sound = { settings, reading: verdict.reading };
      return verdict;
    },
  });

  get #kept(): ReturnType<typeof kept<Draft>> {
    return kept(this.draftName ?? `board ${this.board!.name}`);
  }

  get #isChanged(): boolean {
    return !isSame(this.draft.settings, this.draft.base);
  }

  get #name(): string {
    const title = this.draft.settings.title ?? this.#sound?.reading?.title ?? '';
    return this.board?.name ?? this.draft.name?.trim() ?? nameFor(title, this.#taken.value);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!this.draft) this.draft = this.#kept.get() ?? this.#draftOf(this.board);
    else if (changes.has('board') && !this.#isChanged) this.draft = this.#draftOf(this.board);
  }

  #draftOf(board: BoardDetail | undefined): Draft {
    const settings = board?.settings ?? this.start!;
    return { settings, base: settings, revision: board?.revision ?? null };
  }

  #edit(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    if (this.#isChanged || this.draft.name) this.#kept.set(this.draft);
    else this.#kept.forget();
  }

  /** Puzzles belong to one game and one kind of deal, and come back with them. */
  #change(changes: Partial<Settings>): void {
    const { base } = this.draft;
    const settings = { ...this.draft.settings, ...changes };
    const isSameDeal = (['game', 'seed', 'every'] as const).every(
      (name) => settings[name] === base[name],
    );
    this.#edit({ settings: { ...settings, puzzles: isSameDeal ? base.puzzles : undefined } });
  }

  #reset(board = this.board): void {
    this.#kept.forget();
    this.draft = this.#draftOf(board);
    this.notice = '';
    this.#hasTried = false;
  }

  async #discard(): Promise<void> {
    const what = 'What you have typed since it was last saved will be lost.';
    if (await confirmed('Discard your changes?', what, 'Discard')) this.#reset();
  }

  #nameFault(): string | undefined {
    if (this.board) return undefined;
    if (!/^[\w-]{1,64}$/.test(this.#name))
      return 'Use up to 64 of the letters a to z, digits and hyphens.';
    return this.#taken.value?.has(this.#name) ? 'Another board has this link.' : undefined;
  }

  async #showFault(): Promise<never> {
    this.requestUpdate();
    await this.updateComplete;
    const faulty = this.querySelector<HTMLElement>('.faulty');
    faulty?.scrollIntoView({ block: 'center' });
    (faulty?.querySelector('select') ?? faulty)?.focus({ preventScroll: true });
    const [fault] = this.#verdict.value?.faults ?? [];
    throw Error(
      faulty || !fault ? 'Something in the form needs mending first.' : faultText(fault.problem),
    );
  }

  /** Puts what someone else has saved into the form, for the owner to look over. */
  #takeUp(latest: BoardDetail): void {
    const { base, settings } = this.draft;
    const { merged, clashes } = merge(base, settings, latest.settings);
    const theirs = changedFields(base, latest.settings).filter((name) => !clashes.includes(name));
    this.#edit({ settings: merged, base: latest.settings, revision: latest.revision });
    this.notice = [
      'Nothing is saved yet, because someone else has changed this board.',
      theirs.length > 0 ? `The form now has their ${named(theirs)}.` : '',
      clashes.length > 0
        ? `You both changed the ${named(clashes)}. Save again to replace theirs, or discard your changes to see them.`
        : 'Look it over, and save again.',
    ].join(' ');
  }

  async #make(): Promise<void> {
    const [name, { settings }] = [this.#name, this.draft];
    const board = await saveBoard(name, settings, null).catch(async (error: unknown) => {
      if (!isRefusal(error, 'changed') && !isRefusal(error, 'in-config')) throw error;
      // It is this very board if an earlier try got through, and only its answer was lost.
      const found = await read<BoardDetail>(`boards/${name}`);
      if (!found.inConfig && isSame(found.settings, settings)) return found;
      this.#edit({ name });
      await this.#taken.run();
      return this.#showFault();
    });
    this.#kept.forget();
    const hasRewards = board.tiers.length > 0;
    say(
      `${board.state === 'open' ? 'Your board is live.' : 'Your board is made.'}${hasRewards ? ' Now add its codes.' : ''}`,
    );
    location.replace(`#/boards/${name}/${hasRewards ? 'codes' : 'share'}`);
  }

  async #update({ name }: BoardDetail, reading: NonNullable<Verdict['reading']>): Promise<void> {
    const { settings, revision } = this.draft;
    let latest = await read<BoardDetail>(`boards/${name}`);
    if (!isSame(latest.settings, settings)) {
      if (latest.revision !== revision) return (this.#takeUp(latest), this.boardChanged());
      const consequences = consequencesOf(latest, settings, reading);
      const question = reading.startsAfresh ? 'Start the lists afresh?' : 'Save these changes?';
      if (consequences && !(await confirmed(question, consequences, 'Save anyway'))) return;
      const removed = removedTiers(latest, settings);
      try {
        latest = await saveBoard(name, settings, revision);
      } catch (error) {
        if (isRefusal(error, 'changed')) return this.#update(latest, reading);
        throw error;
      }
      for (const { tier } of removed) await call('DELETE', `boards/${name}/codes?tier=${tier}`);
    }
    this.#reset(latest);
    say('Saved. Players get it within seconds.');
    this.boardChanged();
  }

  async #save(): Promise<void> {
    this.#hasTried = true;
    await this.#verdict.run();
    if (this.#verdict.status === TaskStatus.ERROR) throw this.#verdict.error;
    const reading = this.#verdict.value?.reading;
    if (!reading || this.#nameFault()) return this.#showFault();
    return this.board ? this.#update(this.board, reading) : this.#make();
  }

  #form(): Form {
    const {
      games,
      draft: { settings },
    } = this;
    const faults = this.#verdict.value?.faults ?? [];
    const game = games.find(({ id }) => id === settings.game)!;
    return {
      settings,
      games,
      game,
      rankBy: settings.rankBy ?? game.rankBy,
      reading: this.#sound?.settings.game === settings.game ? this.#sound.reading : undefined,
      isNew: !this.board,
      freeTier: this.board?.freeTier ?? 0,
      change: (changes) => this.#change(changes),
      at: (name) => {
        const problem = faults.find(({ field }) => field === name)?.problem;
        // A field that is still blank is not scolded before the owner has tried to save.
        const isEarly = !this.#hasTried && problem?.endsWith('not "".');
        return { name, fault: problem && !isEarly ? faultText(problem) : undefined };
      },
    };
  }

  #preview({ game, reading }: Form): TemplateResult {
    const note = (text: string): TemplateResult => html`<p class="quiet">${text}</p>`;
    if (!game.tag) return note('A game of your own has no preview here.');
    if (!reading) return note(this.#verdict.error ? messageOf(this.#verdict.error) : '');
    const { title, options, attributes, styles } = reading;
    const shown = {
      game,
      options,
      styles,
      attributes: {
        label: title,
        ...(!!options.timeLimit && { 'start-screen': '' }),
        ...attributes,
      },
    };
    return html`${note(this.draft.settings.rewards.length > 0 ? 'Play it to find a fair score. Nothing here is ranked or won.' : 'Try it. Nothing here is ranked.')}<desk-preview
        .shown=${shown}
      ></desk-preview>`;
  }

  #footer(): TemplateResult {
    const { board, notice } = this;
    const isChanged = this.#isChanged;
    const startsAfresh = isChanged && this.#verdict.value?.reading?.startsAfresh;
    const state = startsAfresh
      ? 'This change starts the lists afresh.'
      : isChanged
        ? 'Not saved yet.'
        : 'Everything is saved.';
    return html`<div class="save">
      ${notice ? callout('problem', notice) : nothing}
      <wa-button type="submit" variant="brand" ?loading=${this.isDoing('save')}
        >${board ? 'Save' : 'Publish'}</wa-button
      >
      ${isChanged ? html`<wa-button appearance="plain" @click=${() => this.#discard()}>${board ? 'Discard changes' : 'Start over'}</wa-button>` : nothing}
      <p class=${board && startsAfresh ? 'alert' : 'quiet'} role="status">
        ${board ? state : 'You can change it later.'}
      </p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const form = this.#form();
    const isFixed = !!this.board?.inConfig;
    const address = textField({
      name: 'name',
      label: 'The end of its link',
      hint: `${addressOf(`play/`)}${this.#name}, which cannot be changed later.`,
      fault: this.#nameFault(),
      value: this.draft.name ?? this.#name,
      set: (name) => this.#edit({ name }),
    });
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.act('save', () => this.#save());
    };
    // Enter in a field would publish a form that is half filled in.
    const holdEnter = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && (event.target as Element).matches('input, wa-input'))
        event.preventDefault();
    };
    return html`<form
      class="editor"
      novalidate
      @submit=${submit}
      @keydown=${{ handleEvent: holdEnter, capture: true }}
    >
      <fieldset ?disabled=${isFixed}>
        ${isFixed ? callout('note', 'This board is in the server’s config, so it cannot be changed here. A copy of it can.') : nothing}
        ${sections(form, this.board ? nothing : address)}
      </fieldset>
      <section class="preview">
        <h2>Preview</h2>
        ${this.#preview(form)}
      </section>
      ${isFixed ? nothing : this.#footer()}
    </form>`;
  }
}

customElements.define('desk-editor', Editor);
