import type { Translation } from '../../../../../shell/language.js';
import board from '../../../view/locales/zh-Hant.js';
import type { CardStrings } from '../../../../../shell/card.js';
import type { raceStrings } from '../strings.js';

const own: Translation<typeof raceStrings> = {
  title: '2048 競速',
  howToKeys: '用方向鍵合併方塊，要比對手更快。',
  howToMouse: '點一下棋盤，再用方向鍵與對手競速。',
  howToTouch: '滑動以合併方塊，要比對手更快。',
  race: '先合成 {value} 者獲勝',
  you: '你',
  rival: '對手（{level} 級）',
  rivalWon: '對手贏了',
  standing: '對手最大的方塊是 {value}。',
};

export default { ...board, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '和電腦比速度',
  about:
    '你和電腦從相同的方塊開始，你走第一步時它也出發。先合成目標方塊的一方獲勝，無路可走的一方落敗。',
};
