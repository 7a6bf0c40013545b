import {
  findTwins,
  readFace,
  readList,
  type FacesOption,
  type OwnFace,
} from '../../../features/faces/face-reader.js';

/** The `faces` attribute, for a game with this many kinds. */
export function facesOption(kinds: number): FacesOption<OwnFace[] | null> {
  return {
    kind: 'text',
    default: null,
    allowed: 'an array, or an object by kind, of image files, texts or { text or src, label }',
    parse(input) {
      const list = readList(input);
      if (!list) return undefined;
      const given = Object.values(list);
      if (given.length < kinds) {
        throw Error(
          `too few faces: ${given.length} for ${kinds} kinds. Give more, or set kinds="${given.length || 1}"`,
        );
      }
      const faces = given
        .slice(0, kinds)
        .map((face, kind) => readFace(face, `kind ${kind}`, String(kind + 1)));
      const twins = findTwins(faces);
      if (twins) throw Error(`kinds ${twins.join(' and ')} have the same face`);
      return faces;
    },
  };
}
