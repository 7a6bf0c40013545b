import { slidingStrings } from './sliding-strings.js';

export const strings = {
  title: '2048',
  howToKeys: 'Join equal tiles with the arrow keys.',
  howToMouse: 'Click, then join tiles with the arrow keys.',
  howToTouch: 'Swipe to join equal tiles.',
  ...slidingStrings,
};
