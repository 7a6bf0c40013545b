import { create } from './dom.js';

const NAMES = {
  'mode-menu': 'Whole arcade',
  'game-2048': '2048',
  'ball-pool': 'Ball Pool',
  'triple-tiles': 'Triple Tiles',
  'game-reversi': 'Reversi',
  'race-2048': '2048 Race',
};

/** Offers every playable tag in a section's `.picker`, and calls `choose` now and at each choice. */
export function connectPicker(section, firstTag, choose) {
  const choices = Object.entries(NAMES).map(([tag, name]) => {
    const radio = { type: 'radio', name: section.id, value: tag, checked: tag === firstTag };
    return create('label', {}, create('input', { ...radio, onchange: () => choose(tag) }), name);
  });
  section.querySelector('.picker').append(...choices);
  choose(firstTag);
}
