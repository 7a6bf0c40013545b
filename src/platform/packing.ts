// Text to and from a few letters that are safe in an address. A checksum is part of the format.

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function pack(text: string): Promise<string> {
  const bytes = new Uint8Array(await through(text, new CompressionStream('deflate')).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Rejects if the letters have been cut short or altered. */
export async function unpack(letters: string): Promise<string> {
  const binary = atob(letters.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  // A browser's own word for it is that it failed to fetch.
  const damaged = (cause: unknown): Promise<never> =>
    Promise.reject(Error('it is cut short or altered', { cause }));
  return through(bytes, new DecompressionStream('deflate')).text().catch(damaged);
}
