import type { CardStrings } from '../../../../shell/card.js';
import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hans.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '凑数',
  howToKeys: '用左右方向键选一颗骰子。',
  howToMouse: '点击骰子，把点数加到得分上。',
  howToTouch: '轻触骰子，把点数加到得分上。',
  goal: '目标：正好 {value}',
  dice: '左边 {left}，右边 {right}。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '正好凑出目标',
  about: '每次从两颗骰子中选一颗。正好达到目标即获胜，超过则失败。',
};
