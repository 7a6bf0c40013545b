import { slidingStrings } from '../../view/sliding-strings.js';

export const strings = {
  title: '2048 Race',
  howToKeys: 'Join tiles with the arrow keys, faster than your rival.',
  howToMouse: 'Click, then race your rival with the arrow keys.',
  howToTouch: 'Swipe to join tiles, faster than your rival.',
  race: 'The first to {value} wins',
  you: 'You',
  rival: 'Rival, level {level}',
  rivalWon: 'Your rival wins',
  standing: 'Your rival’s largest tile is {value}.',
  youStuck: 'You have no move left.',
  rivalStuck: 'Your rival has no move left.',
  ...slidingStrings,
};
