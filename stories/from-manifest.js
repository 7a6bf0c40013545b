import { action } from 'storybook/actions';
import manifest from '../custom-elements.json';
import {
  attributeControls,
  declarationsIn,
  eventNamesIn,
  styleControls,
  tileControls,
} from './showcase/builder/controls.js';
import { logEvents } from './showcase/builder/event-log.js';
import { create } from './showcase/dom.js';

const declarations = declarationsIn(manifest);
const EVENTS = eventNamesIn(declarations);

/** Each element's preparation, so that the story's `play` can wait for it and report its failure. */
const preparations = new WeakMap();

function argTypesOf(declaration, attributes, styles) {
  const { members, events, slots, cssParts, cssProperties } = declaration;
  // The attributes' names go in first, which puts them at the top of the table.
  const argTypes = Object.fromEntries(attributes.map(({ name }) => [name, {}]));
  // Storybook would offer a JSON control for each of these, and none can be set that way.
  for (const { name } of [...events, ...slots, ...cssParts, ...cssProperties])
    if (name) argTypes[name] = { control: false };
  for (const { name, kind, attribute, description } of members) {
    const table = { category: kind === 'method' ? 'methods' : 'properties', disable: !!attribute };
    argTypes[name] = { control: false, description, table };
  }
  for (const { name, kind, options, description, type, fallback } of attributes) {
    argTypes[name] = {
      control: kind,
      options,
      description,
      table: {
        category: 'attributes',
        disable: false,
        type: { summary: type.text.replace(/ \| (undefined|`\$\{number\}`)/g, '') },
        defaultValue: { summary: fallback },
      },
    };
  }
  for (const { name, kind } of styles)
    argTypes[name] = { control: kind, table: { category: 'css custom properties' } };
  return argTypes;
}

/** A docs page has no Actions panel, so there the events are also listed beside the element. */
function withEvents(story, { viewMode }) {
  const frame = create('div', { className: 'story-frame' }, story());
  for (const name of EVENTS) frame.addEventListener(name, ({ detail }) => action(name)(detail));
  if (viewMode === 'docs') {
    const log = create('ol', { className: 'event-log', ariaLabel: 'Events', tabIndex: 0 });
    logEvents(frame, EVENTS, log);
    frame.append(log);
  }
  return frame;
}

/** What a story needs to show an element: controls from the manifest, and its events as they fire. */
export function fromManifest(tag, arrange = (element) => element) {
  const declaration = declarations.find(({ tagName }) => tagName === tag);
  const attributes = attributeControls(declaration);
  const styles = [...styleControls(declaration), ...tileControls(declaration)];

  function render(args, { parameters }) {
    const element = document.createElement(tag);
    for (const { name } of attributes) {
      const value = args[name] ?? false;
      if (value !== false && value !== '') element.setAttribute(name, value === true ? '' : value);
    }
    for (const { name } of styles) element.style.setProperty(name, args[name] ?? '');
    const shown = arrange(element, parameters);
    shown.style.width = `${parameters.width ?? 440}px`;
    const prepare = parameters.stages?.[parameters.stage];
    preparations.set(
      element,
      element.ready.then(() => prepare?.(element)),
    );
    return shown;
  }

  return {
    component: tag,
    argTypes: argTypesOf(declaration, attributes, styles),
    decorators: [withEvents],
    render,
    play: ({ canvasElement }) => preparations.get(canvasElement.querySelector(tag)),
  };
}
