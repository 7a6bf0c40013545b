import { create } from './dom.js';

export const TAG_NAMES = {
  'mode-menu': 'Whole arcade',
  'game-2048': '2048',
  'ball-pool': 'Ball Pool',
  'triple-tiles': 'Triple Tiles',
  'game-reversi': 'Reversi',
  'game-sudoku': 'Sudoku',
  'race-2048': '2048 Race',
};

/** A labelled radio button for each tag. */
export function radiosFor(name, tags, checkedTag) {
  return tags.map((tag) => {
    const radio = create('input', { type: 'radio', name, value: tag, checked: tag === checkedTag });
    return create('label', {}, radio, TAG_NAMES[tag]);
  });
}

/** Offers every playable tag in a section's `.picker`, and calls `choose` now and at each choice. */
export function connectPicker(section, firstTag, choose) {
  const picker = section.querySelector('.picker');
  picker.append(...radiosFor(section.id, Object.keys(TAG_NAMES), firstTag));
  picker.addEventListener('change', ({ target }) => choose(target.value));
  choose(firstTag);
}
