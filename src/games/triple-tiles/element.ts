import { render, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../core/direction.js';
import { variantOf } from '../../core/game-options.js';

import type { Control } from '../../platform/input/source.js';
import { AdvisedElement } from '../../shell/advised-element.js';

import type { Change } from '../../shell/session/session.js';
import { attributesFor } from '../../shell/settings.js';
import { renderTool } from '../../shell/view/toolbar.js';
import type { Place } from './cover.js';

import { kindCount, schema, type TripleTilesOptions } from './options.js';
import { definition, rules, type Types } from './rules.js';
import type { TripleTilesMove, TripleTilesState } from './state.js';
import { Campaign } from './view/campaign.js';
import { Cursor } from './view/cursor.js';
import { describeSpot, renderList } from './view/describe.js';
import { facesOption, type HostFace, type OwnFace } from './view/faces.js';
import { Look } from './view/look.js';
import { BOARD_HEIGHT } from './view/places.js';
import { skillTools } from './view/skills.js';
import { locales, strings, type TilesKey } from './view/strings.js';
import { tileStyles } from './view/styles.js';
import { TilesView } from './view/tiles-view.js';

/**
 * The stacked match-three puzzle, in which every deal can be won. With no `level` or `layout` it
 * is a campaign through eight stages of a life.
 *
 * @tag triple-tiles
 *
 * @csspart tile - Every tile. Each also has `tile-<kind>`, from `tile-0`, and one may have `cursor` or `hinted`.
 * @csspart tray - The tray.
 * @csspart shuffle - The shuffle button.
 * @csspart push-out - A push-out button.
 * @csspart first-stage - The button that starts the campaign again.
 */
export class TripleTiles extends AdvisedElement<Types, TilesKey> {
  /** @internal */
  static override styles = [AdvisedElement.styles, tileStyles];

  /** @internal */
  static override properties = attributesFor({ ...schema, faces: facesOption(0) });

  /** @internal */
  static override shape = 100 / BOARD_HEIGHT;

  /** One stage, from 1 to 8. Without it, winning leads on to the next, and progress is saved. */
  level?: number | `${number}`;

  /** A shape of the host's own: `{ x, y, layer }` for each tile, as an array or as JSON. */
  layout?: string | readonly Place[];

  /** The host's own faces, one for each kind: texts, or `{ text or src, label }`. */
  faces?: string | readonly HostFace[] | Record<string, HostFace>;

  /** How many kinds of tile there are. It follows from the level or layout if not set. */
  kinds?: number | `${number}`;

  /** The tiles that fill the tray, from 3 to 12. */
  tray?: number | `${number}`;

  /** Shuffles allowed in a run: a count, or `unlimited`. */
  shuffles?: number | `${number}` | 'unlimited';

  /** Push-outs allowed in a run: a count, or `unlimited`. */
  pushOuts?: number | `${number}` | 'unlimited';

  /** @internal */
  look = new Look();
  /** @internal */
  campaign: Campaign | undefined;

  readonly #view = new TilesView(this.surface);
  readonly #skills = this.surface.appendChild(
    Object.assign(document.createElement('div'), { className: 'skills' }),
  );
  readonly #cursor = new Cursor();

  #campaignName: string | undefined;
  #ownFaces: OwnFace[] | null = null;

  #lookName: string | undefined;
  #fetchingLook: Promise<void> | undefined;
  /** `null` when a hint was sought and none was found. */
  #hinted: number | null | undefined;

  constructor() {
    super({
      definition,
      strings,
      locales,
      controls: [...DIRECTIONS, 'confirm', 'special'],
      loadHeadless: () => import('./headless.js'),
      loadSaveReader: () => import('./save-reader.js'),
      loadFeedback: () => import('./view/feedback.js'),
    });
    this.surface.addEventListener('click', ({ target }) => {
      const id = (target as Element).closest<HTMLElement>('.tile')?.dataset.id;
      this.#cursor.hide();
      if (id) this.#make({ pick: Number(id) });
    });
  }

  /** Starts a new run without asking. In the campaign, a stage that is won gives way to the next. */
  override newGame(): void {
    this.catchUp();
    this.campaign?.advance();
    this.reconfigure();
    super.newGame();
  }

  /** Replaces the run with an exported one, and takes a campaign to that run's stage. Rejects with the cause, and changes nothing, if it cannot. */
  override async importSave(text: string): Promise<void> {
    const { readAnyLevel } = await this.load(import('./save-reader.js'));
    while (!this.game) await this.ready;
    const campaign = this.campaign;
    if (campaign) {
      const { level, won } = await readAnyLevel(text, (level) =>
        this.#optionsAt(level, this.session!.options),
      );
      campaign.goTo(level, won);
      this.reconfigure();
    }
    return super.importSave(text);
  }

  /** @internal */
  press(control: Control): boolean {
    const chosen = this.#cursor.press(this.game!.state, control);
    if (chosen) return this.#make(chosen);
    const { spot } = this.#cursor;
    this.announce(
      spot
        ? describeSpot(this.text, this.look, spot)
        : this.text(this.#cursor.skill === 'shuffle' ? 'shuffle' : 'pushOut'),
    );
    this.requestUpdate();
    return true;
  }

  /**
   * Shows a hint, or that there is none, and gives the words for it.
   * @internal
   */
  mark(id: number | null): string {
    const { state } = this.game!;
    this.#hinted = id;
    this.requestUpdate();
    if (id === null) return this.text('noWin');
    return `${this.text('hint')}: ${describeSpot(this.text, this.look, this.#cursor.moveTo(state, id))}`;
  }

  protected loadHint(): Promise<typeof import('./view/hint.js')> {
    return import('./view/hint.js');
  }

  protected override configure(
    options: TripleTilesOptions,
    saveKey: string | undefined,
  ): TripleTilesOptions | undefined {
    const key = saveKey
      ? [rules.id, saveKey, variantOf(rules, options), options.seed, 'campaign']
      : undefined;
    const name = this.level || options.layout ? undefined : String(key);
    if (name !== this.#campaignName) {
      this.#campaignName = name;
      this.campaign = name === undefined ? undefined : new Campaign(key, () => this.reconfigure());
    }
    const level = this.campaign ? this.campaign.level : options.level;
    if (!level) return undefined;
    const staged = this.#optionsAt(level, options);
    this.#ownFaces = this.reader.read({ faces: facesOption(kindCount(staged)) }).faces;
    return staged;
  }

  protected override changed(change: Change<Types>): void {
    super.changed(change);
    const isCleared = this.outcome === 'won';
    // Also for a resumed win, in case its page closed before the campaign had been told.
    if (change.before || (isCleared && change.resumed)) this.campaign?.noteMove(isCleared);
  }

  protected draw(state: TripleTilesState, { before }: Change<Types>): void {
    this.#hinted = undefined;
    this.#cursor.follow(state);
    this.#fetchLook();
    if (!this.#fetchingLook) this.#view.draw(state, this.look, before);
  }

  protected override updated(): void {
    super.updated();
    const game = this.shownGame;
    if (!game) return;
    const cursor = this.#cursor;
    this.#fetchLook();
    const tools = skillTools(
      this.text,
      game,
      this.isInPlay ? (skill) => this.#make(skill) : undefined,
    );
    render(
      tools.map((tool) =>
        renderTool(tool.part === cursor.skill ? { ...tool, part: `${tool.part} cursor` } : tool),
      ),
      this.#skills,
    );
    this.#view.setBanner(game.progress.moves.length === 0 ? this.#stageTitle(game.options) : '');
    this.#view.mark('cursor', cursor.isShown ? cursor.spot?.id : undefined);
    this.#view.mark('hinted', this.#hinted ?? undefined);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#fetchingLook;
    return super.getUpdateComplete();
  }

  protected renderOutline(state: TripleTilesState): TemplateResult {
    return renderList(this.text, this.look, state, (pick) => this.#make({ pick }));
  }

  protected caption({ tiles, shelf }: TripleTilesState, options: TripleTilesOptions): string {
    if (this.#hinted === null) return this.text('noWin');
    const left = this.text('tilesLeft', { count: tiles.length + shelf.length });
    return [this.#stageTitle(options), left].filter(Boolean).join(' · ');
  }

  /** A host's own shape or faces make it no stage of ours. */
  #stageTitle({ level, layout }: TripleTilesOptions): string {
    const name = this.look.stageName;
    return layout || this.#ownFaces || !name ? '' : this.text('stage', { level, name });
  }

  /** A number of kinds that is usual at one stage is the host's own choice at the others. */
  #optionsAt(level: number, options: TripleTilesOptions): TripleTilesOptions {
    return rules.resolve!({ ...options, level, kinds: this.kinds ? kindCount(options) : null }, {});
  }

  #make(move: TripleTilesMove): boolean {
    return this.isInPlay && this.playAs('player', move);
  }

  /** Fetches the art whenever the stage, the faces or the language is another. */
  #fetchLook(): void {
    const { options } = this.shownGame!;
    const wanted = [options.level, kindCount(options), this.#ownFaces, this.language.tag] as const;
    const name = JSON.stringify(wanted);
    if (name === this.#lookName) return;
    this.#lookName = name;
    this.#fetchingLook = this.load(Look.load(...wanted))
      .catch(() => new Look(this.#ownFaces))
      .then((look) => {
        if (name !== this.#lookName) return;
        this.look = look;
        this.#fetchingLook = undefined;
        this.#view.draw(this.shownGame!.state, look);
        this.requestUpdate();
      });
  }
}
