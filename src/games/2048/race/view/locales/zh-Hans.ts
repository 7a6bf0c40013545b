import type { Translation } from '../../../../../shell/language.js';
import board from '../../../view/locales/zh-Hans.js';
import type { CardStrings } from '../../../../../shell/card.js';
import type { raceStrings } from '../strings.js';

const own: Translation<typeof raceStrings> = {
  title: '2048 竞速',
  howToKeys: '用方向键合并方块，要比对手更快。',
  howToMouse: '点击棋盘，再用方向键与对手竞速。',
  howToTouch: '滑动以合并方块，要比对手更快。',
  race: '先合成 {value} 者获胜',
  you: '你',
  rival: '对手（{level} 级）',
  rivalWon: '对手赢了',
  standing: '对手最大的方块是 {value}。',
};

export default { ...board, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '和电脑比速度',
  about:
    '你和电脑从相同的方块开始，你走第一步时它也出发。先合成目标方块的一方获胜，无路可走的一方落败。',
};
