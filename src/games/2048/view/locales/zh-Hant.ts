import shell from '../../../../shell/locales/zh-Hant.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { Key2048 } from '../strings.js';

const own: Record<Key2048, string> = {
  title: '2048',
  howToKeys: '用方向鍵合併相同的方塊。',
  howToMouse: '點一下棋盤，再用方向鍵合併相同的方塊。',
  howToTouch: '滑動以合併相同的方塊。',
  goal: '目標：{value}',
  board: '棋盤',
  empty: '空',
  obstacle: '石頭',
  up: '向上。',
  down: '向下。',
  left: '向左。',
  right: '向右。',
  blocked: '無法移動。',
  merged: '合成了 {values}。',
  spawned: '新方塊 {value}，第 {row} 列第 {column} 欄。',
  autoplaying: '自動遊戲中，滑動或按方向鍵即可接手。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '滑動、合併、翻倍',
  about:
    '滑動或按方向鍵，所有方塊會一起移動。兩個相同的方塊相撞，就合成一個數值加倍的方塊。在無路可走之前合成 2048。',
};
