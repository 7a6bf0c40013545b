/** SVG path data, filled. With a width it is stroked instead, with round caps and joins. */
export type FaceLayer = readonly [colour: string, path: string, strokeWidth?: number];

/** A picture in a 24 by 24 box, drawn for a cream tile. Later layers lie on top. */
export interface Face {
  /** In English. Its text key follows from this. */
  readonly name: string;
  readonly layers: readonly FaceLayer[];
}

/** Filled SVG path data, with a colour for each theme. */
export type BackdropLayer = readonly [light: string, dark: string, path: string];

export interface StageArt {
  /** In English. Its text key follows from this. */
  readonly name: string;
  /** A 100 by 100 box, for `preserveAspectRatio="xMidYMax slice"`. The first layer fills it. */
  readonly backdrop: readonly BackdropLayer[];
  /** One for each kind of the stage's level. */
  readonly faces: readonly Face[];
}

/** The text key of a stage's or a face's name: `nameTeddyBear` for "Teddy bear". */
export function keyOfName(name: string): string {
  return `name${name.replace(/(?:^|\W+)(\w)/g, (_, letter: string) => letter.toUpperCase())}`;
}
