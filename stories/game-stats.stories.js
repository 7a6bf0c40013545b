import { fromManifest } from './from-manifest.js';
import { playing } from './prepare.js';
import { create } from './showcase/dom.js';
import { at } from './states.js';

let widgets = 0;

/** Puts a small daily under the widget, for it to follow unless `for` names another. */
function withGame(stats) {
  const { theme, lang } = stats;
  const id = `counted-${++widgets}`;
  const game = create('game-2048', { id, size: 3, seed: 'daily', noSave: true, theme, lang });
  game.style.marginTop = '12px';
  stats.for ??= id;
  return create('div', {}, stats, game);
}

async function playSomeDays(stats) {
  const game = stats.nextElementSibling;
  for (const daysAgo of [4, 3, 1, 0]) {
    game.day = new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
    await game.ready;
    await playing({})(game);
  }
}

export default {
  ...fromManifest('game-stats', withGame),
  title: 'Widgets/Statistics',
  parameters: { width: 360, stages: { underWay: playSomeDays } },
};

export const Played = at('underWay');
export const Archive = at('underWay', { archive: true });
export const Wide = at('underWay', { archive: true }, { width: 720 });
export {
  Fresh,
  Dark,
  Narrow,
  German,
  Japanese,
  SimplifiedChinese,
  TraditionalChinese,
  RightToLeft,
} from './states.js';
