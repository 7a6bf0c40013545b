import { text as anyText } from '../../../core/option.js';
import type { FeatureSpec, GameContext } from '../../../element/context.js';
import type { FacesOption, OwnFace } from '../../../features/faces/face-reader.js';
import { kindCount } from '../options.js';
import type { Types } from '../rules.js';
import { loadStage } from './stages/index.js';
import { TileArt } from './tile-art.js';

const settings = {
  /** The host's own faces, one for each kind: image files, texts, or `{ text or src, label }`. */
  faces: { ...anyText, parse: (input) => input } as FacesOption<unknown>,
};

/** Declares `faces`. Its reader is fetched only if it is set. */
export const hostFaces: FeatureSpec<Types, typeof settings> = { settings, create: () => ({}) };

/** Keeps a game's art in step with its stage and the host's faces. */
export class ArtLoader {
  art: TileArt;
  /** The art on its way has yet to come or to fail. */
  isLoading = false;

  readonly #context: GameContext<Types>;
  readonly #onArt: () => void;
  #reader: typeof import('./faces.js') | undefined;
  #schema: { kinds: number; settings: { faces: FacesOption<OwnFace[] | null> } } | undefined;
  #wanted: string | undefined;
  #fetching: AbortController | undefined;

  constructor(context: GameContext<Types>, onArt: () => void) {
    this.#context = context;
    this.#onArt = onArt;
    this.art = new TileArt(context.text);
  }

  refresh(): void {
    const { options, read, fetch, text, isLoading } = this.#context;
    if (isLoading) return;
    const kinds = kindCount(options);
    const needsReader = !this.#reader && read(settings).faces !== '';
    const faces = this.#readFaces(kinds);
    const wanted = JSON.stringify([options.level, kinds, faces, needsReader]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#fetching?.abort();
    const { signal } = (this.#fetching = new AbortController());
    const use = (art: TileArt): void => {
      if (signal.aborted) return;
      this.art = art;
      this.isLoading = false;
      this.#onArt();
    };
    this.isLoading = true;
    const load = async (): Promise<void> => {
      const stage = loadStage(options.level, faces || needsReader ? 0 : kinds);
      if (!needsReader) return use(new TileArt(text, faces, await stage));
      [this.#reader] = await Promise.all([import('./faces.js'), stage]);
      this.refresh();
    };
    const onFailure = (): void => use(new TileArt(text, faces));
    fetch(load, { signal, onFailure, isNeededToDraw: true }).catch(() => {});
  }

  #readFaces(kinds: number): OwnFace[] | null {
    if (!this.#reader) return null;
    if (kinds !== this.#schema?.kinds)
      this.#schema = { kinds, settings: { faces: this.#reader.facesOption(kinds) } };
    return this.#context.read(this.#schema.settings).faces;
  }
}
