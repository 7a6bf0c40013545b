import type { FeatureSpec, GameContext } from '../../../element/context.js';
import { kindCount } from '../options.js';
import type { Types } from '../rules.js';
import { facesOption } from './faces.js';
import { loadStage } from './stages/index.js';
import { TileArt } from './tile-art.js';

const settings = {
  /** The host's own faces, one for each kind: texts, or `{ text or src, label }`. */
  faces: facesOption(0),
};

/** Declares `faces`. The loader reads it again, as only then is the number of kinds known. */
export const hostFaces: FeatureSpec<Types, typeof settings> = { settings, create: () => ({}) };

/** Keeps a game's art in step with its stage and the host's faces. */
export class ArtLoader {
  art: TileArt;
  /** The art on its way has yet to come or to fail. */
  isLoading = false;

  readonly #context: GameContext<Types>;
  readonly #onArt: () => void;
  #schema = { kinds: 0, settings };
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
    if (kinds !== this.#schema.kinds)
      this.#schema = { kinds, settings: { faces: facesOption(kinds) } };
    const { faces } = read(this.#schema.settings);
    const wanted = JSON.stringify([options.level, kinds, faces]);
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
    const load = async (): Promise<void> =>
      use(new TileArt(text, faces, await loadStage(options.level, faces ? 0 : kinds)));
    const onFailure = (): void => use(new TileArt(text, faces));
    fetch(load, { signal, onFailure, isNeededToDraw: true }).catch(() => {});
  }
}
