import MagicString from 'magic-string';

/**
 * A Vite plugin. A plain script is read in its page's encoding, which may not be UTF-8. The
 * minifier's `asciiOnly` passes over tagged templates, such as Lit's, so they are escaped first.
 */
export const asciiOnly = () => ({
  name: 'ascii-only',
  renderChunk(code) {
    const changed = new MagicString(code).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    return { code: changed.toString(), map: changed.generateMap({ hires: 'boundary' }) };
  },
});
