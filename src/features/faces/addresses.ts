// Tells a picture's address from a text, and its own commas from those of a list.

const ENDING = '\\.(?:a?png|jpe?g|jfif|gif|webp|avif|svg|bmp|ico|jxl)';
const IMAGE_FILE = RegExp(`[^/\\\\]${ENDING}(?:[?#]|$)`, 'i');

/** How an address begins that needs no file's ending to be one. */
const START = /^(?:https?:\/\/|data:image\/|blob:\w+:|\.{0,2}\/)/i;

/** A whole URL, a path that is no sound such as /th/, or a script that is asked for something. */
const ENDLESS =
  /^(?:data:image\/|blob:\w+:|https?:\/\/\S+$|\.{0,2}\/\S+[^\s/]$|[\w./-]+\?[^\s=]+=\S*$)/i;

export const isPicture = (text: string): boolean => IMAGE_FILE.test(text) || ENDLESS.test(text);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A lone per cent sign stands for itself.
    return text;
  }
}

/** "cinnamon bun" for `img/cinnamon-bun@2x.png?v=3`. Empty where the address names no file. */
export function nameOfFile(src: string): string {
  if (/^(data|blob):/i.test(src)) return '';
  const [path, ...query] = src.split(/[?#&]/);
  // A resizing service is given the file as a parameter, and its own name tells no picture from another.
  const given = query.map((parameter) => decoded(parameter.replace(/^[^=]*=/, '')));
  const source = IMAGE_FILE.test(path) ? undefined : given.find((one) => IMAGE_FILE.test(one));
  const file = decoded((source ?? path).split(/[?#]/)[0].split(/[/\\]/).at(-1)!);
  const id = !source && !IMAGE_FILE.test(path) && /[?&]id=([^&#]+)/i.exec(src)?.[1];
  const name = file.replace(RegExp(`(@\\dx)?${ENDING}$`, 'i'), '');
  return (id ? decoded(id) : name).replace(/[-_\s]+/g, ' ').trim();
}

/** No address has more commas, and the bound keeps a long list quick to read. */
const MOST_PIECES = 200;

/** How many of some pieces, cut at commas and semicolons, belong to the address that the first begins. */
function lengthOfAddress(pieces: string[]): number {
  const [first] = pieces;
  if (/^data:image\//i.test(first))
    return 2 + Number(/^(base64|utf-?8|charset=.*)$/i.test(pieces[1] ?? ''));
  // Without its start, a path is known by a resizing step such as `img/width=200`.
  if (!START.test(first) && !isPicture(first) && !/\/\w+[=_]\w+$/.test(first)) return 1;
  let length = 1;
  let hasQuery = first.includes('?');
  for (let at = 1; at < pieces.length && pieces[at] && !START.test(pieces[at]); at++) {
    const piece = pieces[at];
    if (hasQuery) {
      const isOwnItem = IMAGE_FILE.test(piece.split(/[=&]/)[0]) || !/^[a-z\d%_-]/.test(piece);
      if (isOwnItem) break;
    } else if (IMAGE_FILE.test(pieces[at - 1])) break;
    // In a path, only what follows shows that a comma was not its end.
    if (hasQuery || /[/=]/.test(piece) || IMAGE_FILE.test(piece)) length = at + 1;
    hasQuery ||= /\?.*=/.test(piece);
  }
  return length;
}

/** Writes over the commas and semicolons that are part of an address. None has a space after it. */
export function maskAddresses(text: string): string {
  return text.replace(/[^\s|，；、]+/g, (word) => {
    const pieces = word.split(/[,;]/);
    let masked = '';
    for (let at = 0; at < pieces.length;) {
      const length = lengthOfAddress(pieces.slice(at, at + MOST_PIECES));
      masked += pieces.slice(at, (at += length)).join('x');
      masked += word[masked.length] ?? '';
    }
    return masked;
  });
}
