/** A Vite plugin. A plain script is read in its page's encoding, which may not be UTF-8. */
export function asciiOnly() {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii-only',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle))
        chunk.code = chunk.code.replace(/[\u0080-\uffff]/g, escape);
    },
  };
}
