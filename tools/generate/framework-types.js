import { games } from '../catalogue.js';

const NOTICE = '// Written by `npm run generate` from the manifest.';
const TYPES = '../types';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const lines = (items, line) => items.map(line).join('\n');
const entry = (key, type, description) =>
  `/** ${description.replace(/\s*\n\s*/g, ' ')} */\n'${key}'?: ${type} | undefined;`;

const gameOf = ({ tagName }) => games.find(({ tag }) => tag === tagName);

/** A game's events carry its own kind of move and replay. */
const eventMapOf = (element) =>
  gameOf(element) ? `GameEventMap<${element.name}Types>` : 'GlobalEventHandlersEventMap';

/** What a template may set on an element, under the keys that its framework uses. */
function propsInterface(element, { attributeKey, listenerKeys }) {
  const { name, attributes, members, events } = element;
  const properties = members.filter((m) => m.kind === 'field' && !m.readonly && !m.attribute);
  return `interface ${name}Props {
    ${lines(attributes, (a) => entry(attributeKey(a.name), a.fieldName ? `${name}['${a.fieldName}']` : a.type.text, a.description))}
    ${lines(properties, (p) => entry(p.name, `${name}['${p.name}']`, p.description))}
    ${lines(events, (event) =>
      lines(listenerKeys(event.name), (key) =>
        entry(key, `Listener<${eventMapOf(element)}['${event.name}']>`, event.description),
      ),
    )}
  }`;
}

const FRAMEWORKS = {
  react: {
    // A camelCase name would be lost in server rendering, which writes it as an attribute.
    attributeKey: (name) => name,
    listenerKeys: (event) => [`on${event}`],
    imports: "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    tag: 'Props & Omit<DetailedHTMLProps<HTMLAttributes<Host>, Host>, keyof Props>',
    augment: (tags) =>
      `declare module 'react' { namespace JSX { interface IntrinsicElements { ${tags} } } }`,
  },
  vue: {
    // Vue's checker turns `save-key` and `@score-change` into camelCase before it looks them up.
    attributeKey: camelCase,
    listenerKeys: (event) => [camelCase(`on-${event}`)],
    imports: "import type { HTMLAttributes, PublicProps } from 'vue';",
    tag: 'new () => Host & { $props: Props & Omit<HTMLAttributes, keyof Props> & PublicProps }',
    augment: (tags) => `declare module 'vue' { interface GlobalComponents { ${tags} } }`,
  },
  svelte: {
    attributeKey: (name) => name,
    listenerKeys: (event) => [`on${event}`, `on:${event}`],
    imports: "import type { HTMLAttributes } from 'svelte/elements';",
    tag: 'Props & Omit<HTMLAttributes<Host>, keyof Props>',
    augment: (tags) =>
      `declare module 'svelte/elements' { interface SvelteHTMLElements { ${tags} } }`,
  },
};

function declarations(elements, framework) {
  const tags = lines(
    elements,
    ({ tagName, name, description }) =>
      `\n/** ${description.replace(/\s*\n\s*/g, ' ')} */\n'${tagName}': Tag<${name}, ${name}Props>;`,
  );
  return `${NOTICE}
    ${framework.imports}
    import type { GameEventMap, ${elements.map(({ name }) => name)} } from '${TYPES}/entries/generated/index.js';
    ${lines(games, ({ className, folder }) => `import type { Types as ${className}Types } from '${TYPES}/games/${folder}/rules.js';`)}

    type Listener<Heard> = (event: Heard) => void;
    type Tag<Host extends HTMLElement, Props> = ${framework.tag};

    ${elements.map((element) => propsInterface(element, framework)).join('\n\n')}

    ${framework.augment(tags)}

    export {};`;
}

/** Declarations that teach each framework's type checker the tags, by path. */
export function frameworkTypes(manifest) {
  const elements = manifest.modules.map((module) => module.declarations[0]);
  return Object.fromEntries(
    Object.entries(FRAMEWORKS).map(([name, framework]) => [
      `integrations/${name}.d.ts`,
      declarations(elements, framework),
    ]),
  );
}
