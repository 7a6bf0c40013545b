import MagicString from 'magic-string';

/**
 * A Vite plugin. A host's CSP may allow only one Trusted Types policy of Lit's name, so all our
 * copies of Lit share theirs, whatever their release.
 */
export const onePolicy = () => ({
  name: 'one-policy',
  transform: {
    filter: { id: /\/node_modules\/lit-html\/lit-html\.js$/ },
    handler(code) {
      const start = code.search(/\b\w+\.createPolicy\("lit-html"/);
      if (start < 0) this.error('Lit no longer makes its policy where it did.');
      const changed = new MagicString(code);
      changed.appendLeft(start, 'globalThis[Symbol.for("arcade-elements:policy")]??=');
      return { code: changed.toString(), map: changed.generateMap({ hires: 'boundary' }) };
    },
  },
});
