/** What the build takes from the manifest, so that the page knows whatever the elements have. */
export interface Catalogue {
  /** By tag, the names of its attributes. */
  attributes: Record<string, string[]>;
  events: string[];
  cssProperties: string[];
}
