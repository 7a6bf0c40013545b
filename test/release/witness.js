import { listen, mount, part, until } from '../support/elements.js';

const linesOf = async (release) =>
  (await (await fetch(`/test/fixtures/released-surface/${release}.txt`)).text()).split('\n');

const released = (await Promise.all(['0.1.0', '0.2.0'].map(linesOf))).flat();

export const isReleased = (tag) => released.includes(`<${tag}> tag`);

/** Notes what elements of one tag show and send. */
export class Witness {
  seen = new Set(['tag']);

  constructor(tag) {
    this.tag = tag;
    this.promised = released
      .filter((line) => line.startsWith(`<${tag}> `) && !line.includes(' text '))
      .map((line) => line.slice(tag.length + 3));
    for (const type of this.#names('event'))
      listen(document, type, ({ target }) => target.localName === tag && this.#add('event', type));
  }

  get missing() {
    return this.promised.filter((line) => !this.seen.has(line));
  }

  async mount(attributes = '') {
    const element = await mount(this.tag, attributes);
    for (const name of element.constructor.observedAttributes) this.#add('attribute', name);
    for (const name of this.#names('field')) if (name in element) this.#add('field', name);
    for (const name of this.#names('method'))
      if (typeof element[name] === 'function') this.#add('method', name);
    await this.look(element);
    return element;
  }

  async look(element) {
    await element.updateComplete;
    this.glance(element);
  }

  glance(element) {
    const root = element.shadowRoot;
    const all = (selector) => [...root.querySelectorAll(selector)];
    for (const name of all('[part]').flatMap((node) => [...node.part])) this.#add('part', name);
    for (const { name } of all('slot')) this.#add('slot', name || '(default)');
    for (const name of this.#names('state'))
      if (element.matches(`:state(${name})`)) this.#add('state', name);
    const styles = [
      ...root.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules].map((r) => r.cssText)),
      ...all('[style]').map(({ style }) => style.cssText),
    ].join();
    for (const name of this.#names('css-property'))
      if (styles.includes(`var(${name.replace('<value>', '')}`)) this.#add('css-property', name);
  }

  /** Looks until a part has been on show. */
  waitFor(element, name) {
    return until(() => (this.glance(element), part(element, name)), 18_000);
  }

  #add(kind, name) {
    this.seen.add(`${kind} ${name}`);
  }

  #names(kind) {
    return this.promised.flatMap((line) => (line.startsWith(`${kind} `) ? line.split(' ')[1] : []));
  }
}
