import type { Option } from '../../../core/option.js';
import { isRecord, normalized } from '../../../core/values.js';
import { looksLikeJson, parsePastedJson } from '../pasted-json.js';
import { splitList } from '../pasted-list.js';

/** A host's own face. Its text is only ever text, and its `src` only ever an image. */
export type HostFace = string | { text?: string; src?: string; label?: string };

export interface OwnFace {
  text: string;
  src: string;
  label: string;
}

function readList(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  return looksLikeJson(input) ? parsePastedJson(input) : splitList(input);
}

function readFace(input: unknown, kind: number): OwnFace {
  const given = isRecord(input) ? input : { text: input };
  const [text, src, label] = [given.text, given.src, given.label].map((field) =>
    typeof field === 'string' || typeof field === 'number' ? normalized(String(field)).trim() : '',
  );
  if (!text && !src) throw Error(`the face of kind ${kind} has neither text nor src`);
  return { text, src, label: label || text || String(kind + 1) };
}

/** The `faces` attribute, for a game with this many kinds. */
export function facesOption(
  kinds: number,
): Option<OwnFace[] | null, string | readonly HostFace[] | Record<string, HostFace>> {
  return {
    kind: 'text',
    default: null,
    allowed: 'an array, or an object by kind, of texts or { text or src, label }',
    parse(input) {
      const list = readList(input);
      if (typeof list !== 'object' || !list) return undefined;
      const given = Object.values(list);
      if (given.length < kinds) {
        throw Error(
          `too few faces: ${given.length} for ${kinds} kinds. Give more, or set kinds="${given.length || 1}"`,
        );
      }
      const faces = given.slice(0, kinds).map(readFace);
      const looks = faces.map(({ text, src }) => src || text);
      const twin = looks.findIndex((look, kind) => looks.indexOf(look) < kind);
      if (twin >= 0)
        throw Error(`kinds ${looks.indexOf(looks[twin])} and ${twin} have the same face`);
      return faces;
    },
  };
}
