import { readFileSync } from 'node:fs';

/**
 * Every game: its id, tag, element class and folder under src/games. One that `isOnKit` imports from
 * the kit alone, and a menu offers one that `isOptIn` only when its `games` lists it.
 */
export const games = JSON.parse(
  readFileSync(new URL('../src/games/catalogue.json', import.meta.url), 'utf8'),
);

export const widgets = [
  { tag: 'mode-menu', className: 'ModeMenu' },
  { tag: 'score-board', className: 'ScoreBoard' },
  { tag: 'game-stats', className: 'GameStats' },
];

/** Every element, with the path of its class's module below src, less the extension. */
export const elements = [
  ...games.map((game) => ({ ...game, module: `games/${game.folder}/element` })),
  ...widgets.map((widget) => ({ ...widget, module: `widgets/${widget.tag}/element` })),
];
