const LIT = /\/node_modules\/(lit-html|lit-element|@lit\/reactive-element)\/[^/]+\.js/;

/** What Lit's files have that no page of ours can use, and what stands in its place. */
const UNUSED = [
  // The hooks of the polyfills, and of hydration.
  [/\b\w+\.\w+(Polyfill|Hydrate)Support\b/g, '(void 0)'],
  // Every browser that can run the elements can adopt a style sheet.
  [/\b\w+\.ShadowRoot&&.*?in CSSStyleSheet\.prototype/, 'true'],
  // Only Lit's build for development reads the lists of versions.
  [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, '0'],
  // This keeps all of lit-html's private exports alive, for a helper that is rarely wanted.
  [/const\{I:(\w+)\}=(\w+),/, 'const $1=/*@__PURE__*/(()=>$2.I)(),'],
];

/** A host's CSP may allow only one Trusted Types policy of Lit's name, so our copies share theirs. */
const ONE_POLICY = [
  /\b\w+\.createPolicy\("lit-html"/,
  'globalThis[Symbol.for("arcade-elements:policy")]??=$&',
];

/** A Vite plugin that lets the minifier drop those parts. One that Lit has reworded just stays. */
export const trimLit = () => ({
  name: 'trim-lit',
  transform: {
    filter: { id: LIT },
    handler: (code) =>
      [...UNUSED, ONE_POLICY].reduce((rest, [part, stub]) => rest.replace(part, stub), code),
  },
});
