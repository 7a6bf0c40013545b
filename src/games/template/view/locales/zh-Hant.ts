import type { CardStrings } from '../../../../shell/card.js';
import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hant.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '湊數',
  howToKeys: '用左右方向鍵選一顆骰子。',
  howToMouse: '點一下骰子，把點數加到得分上。',
  howToTouch: '輕觸骰子，把點數加到得分上。',
  goal: '目標：正好 {value}',
  dice: '左邊 {left}，右邊 {right}。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '正好湊出目標',
  about: '每次從兩顆骰子中選一顆。正好達到目標即獲勝，超過則失敗。',
};
