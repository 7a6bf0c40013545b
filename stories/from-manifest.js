import { action } from 'storybook/actions';
import { controlFor, declarationOf, styleControls } from './controls.js';

/** What a story needs to show an element: controls from the manifest, and its events as they fire. */
export function fromManifest(tag) {
  const declaration = declarationOf(tag);
  const { attributes, members, events, slots, cssParts } = declaration;
  const styles = styleControls(declaration);
  const argTypes = {};
  // Storybook would offer a JSON control for each of these, and none can be set that way.
  for (const { name } of [...events, ...slots, ...cssParts, ...declaration.cssProperties])
    argTypes[name] = { control: false };
  for (const { name, attribute } of members)
    argTypes[name] = attribute ? { table: { disable: true } } : { control: false };
  for (const attribute of attributes) {
    const { kind, options } = controlFor(attribute);
    argTypes[attribute.name] = {
      control: kind,
      options,
      description: attribute.description,
      table: { category: 'attributes', type: { summary: attribute.type.text } },
    };
  }
  for (const { name, kind } of styles) argTypes[name] = { control: kind };

  function render(args, { parameters }) {
    const element = document.createElement(tag);
    for (const { name } of attributes) {
      const value = args[name] ?? false;
      if (value !== false && value !== '') element.setAttribute(name, value === true ? '' : value);
    }
    for (const { name } of styles) element.style.setProperty(name, args[name] ?? '');
    for (const { name } of events)
      element.addEventListener(name, ({ detail }) => action(name)(detail));
    element.style.maxWidth = `${parameters.width ?? 480}px`;
    void element.ready.then(() => parameters.prepare?.(element));
    return element;
  }

  return { component: tag, argTypes, render };
}

/** Plays a game by a fixed pattern until `isEnough` says so, or it ends. */
export function playUntil(isEnough) {
  return (game) => {
    for (let turn = 0; game.status === 'playing' && !isEnough(game, turn); turn++) {
      const moves = game.legalMoves();
      game.play(moves[(turn * 7) % moves.length]);
    }
  };
}
