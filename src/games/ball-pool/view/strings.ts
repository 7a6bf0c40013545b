export const strings = {
  title: 'Ball Pool',
  howToKeys: 'Left and right arrows aim, Down drops, Space shakes.',
  howToMouse: 'Aim and click to drop. Equal balls merge.',
  howToTouch: 'Drag and let go to drop. Equal balls merge.',
  shake: 'Shake',
  shakeLeft: 'Shake, {count} left',
  shakeByKeys: 'Press Space to shake the pool',
  shakeByTouch: 'Press and hold to shake the pool',
  shakeIn: 'Next shake in {seconds} s',
  goal: 'Goal: {value}',
  combo: 'Combo ×{count}',
  holding: 'Holding {held}, next {next}.',
  aim: 'Aim {percent}%, over {below}.',
  floor: 'the floor',
  dropped: 'Dropped {value}.',
  shaken: 'The pool shakes.',
  merged: 'Made {values}.',
  danger: 'A ball is over the line!',
  surface: 'On top, from left to right: {values}.',
};

export type PoolKey = keyof typeof strings;
