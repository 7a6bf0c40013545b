/** Defines a tag, unless it is taken: by an earlier copy of this library, or by anyone else. */
export function register(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry || registry.get(tag)) return;
  // A registry takes each class once. A subclass leaves this one free for the host's own name.
  registry.define(tag, class extends element {});
}
