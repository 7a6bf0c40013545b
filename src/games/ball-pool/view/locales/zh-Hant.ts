import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hant.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '球池',
  howToKeys: '左右鍵瞄準，下鍵投放，空白鍵搖晃。',
  howToMouse: '瞄準後點一下投放，相同的球會合併。',
  howToTouch: '拖曳後放開投放，相同的球會合併。',
  shake: '搖一搖',
  shakeLeft: '搖一搖，剩餘 {count} 次',
  shakeByKeys: '按空白鍵搖晃球池',
  shakeByTouch: '長按可搖晃球池',
  shakeIn: '{seconds} 秒後可再次搖晃',
  goal: '目標：{value}',
  combo: '連擊 ×{count}',
  holding: '目前 {held}，下一個 {next}。',
  aim: '瞄準 {percent}%，下方是{below}。',
  floor: '池底',
  dropped: '投下了 {value}。',
  shaken: '球池在搖晃。',
  merged: '合成了 {values}。',
  danger: '有球越線了！',
  surface: '最上層由左至右：{values}。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '從潛水艇投球合成',
  about:
    '移動潛水艇，把球投進池裡。兩個相同的球相碰，就合成一個更大的球。球堆不理想時可以搖一搖。有球在線上方停留三秒，遊戲就結束。',
};
