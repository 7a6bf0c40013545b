// Each is one stroked path in a 24 by 24 box.
export const NEW_GAME_ICON = 'M19.5 13a7.6 7.6 0 1 1-2.7-6.9L19.5 8.5M20 3.5V9h-5.5';
export const UNDO_ICON = 'M8.5 5 4 9.5 8.5 14M4.5 9.5h10a5 5 0 0 1 0 10H11';
export const PAUSE_ICON = 'M8 5.5h1v13H8zM15 5.5h1v13h-1z';
export const RESUME_ICON = 'M8 5.5v13L18.5 12z';
const SPEAKER = 'M4 9.5h3L11.5 6v12L7 14.5H4z';
export const SOUND_ICON = `${SPEAKER}M15 9.5q2 2.5 0 5M18 7q4 5 0 10`;
export const MUTED_ICON = `${SPEAKER}M16 9.5l5 5m0-5-5 5`;
export const HINT_ICON = 'M10 20h4M9.5 16.5c0-2.5-3-3.5-3-7a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 7z';
