import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hans.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '球池',
  howToKeys: '左右键瞄准，下键投放，空格键摇晃。',
  howToMouse: '瞄准后点击投放，相同的球会合并。',
  howToTouch: '拖动后松手投放，相同的球会合并。',
  shake: '摇一摇',
  shakeLeft: '摇一摇，剩余 {count} 次',
  shakeByKeys: '按空格键摇晃球池',
  shakeByTouch: '长按可摇晃球池',
  shakeIn: '{seconds} 秒后可再次摇晃',
  goal: '目标：{value}',
  combo: '连击 ×{count}',
  holding: '当前 {held}，下一个 {next}。',
  aim: '瞄准 {percent}%，下方是{below}。',
  floor: '池底',
  dropped: '投下了 {value}。',
  shaken: '球池在摇晃。',
  merged: '合成了 {values}。',
  danger: '有球越线了！',
  surface: '最上层从左到右：{values}。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '从潜水艇投球合成',
  about:
    '移动潜水艇，把球投进池里。两个相同的球相碰，就合成一个更大的球。球堆不理想时可以摇一摇。有球在线上方停留三秒，游戏就结束。',
};
