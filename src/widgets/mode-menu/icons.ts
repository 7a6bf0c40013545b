export const MENU_ICON = 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z';
export const BACK_ICON = 'm14 6-6 6 6 6';
export const PLAY_ICON = 'M8 5.5v13L18.5 12z';

export const SOUND_ICONS = {
  effects: 'M4 9.5h3L11.5 6v12L7 14.5H4zM15 9.5q2 2.5 0 5M18 7q4 5 0 10',
  music:
    'M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zM19 15a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z',
  voice: 'M7 5h10q3 0 3 3v5q0 3-3 3h-5l-4 4v-4H7q-3 0-3-3V8q0-3 3-3z',
};
export const DONE_ICON = 'm5 13 4.5 4.5L19 7';
