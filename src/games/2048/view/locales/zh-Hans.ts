import shell from '../../../../shell/locales/zh-Hans.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { Key2048 } from '../strings.js';

const own: Record<Key2048, string> = {
  title: '2048',
  howToKeys: '用方向键合并相同的方块。',
  howToMouse: '点击棋盘，再用方向键合并相同的方块。',
  howToTouch: '滑动以合并相同的方块。',
  goal: '目标：{value}',
  board: '棋盘',
  empty: '空',
  obstacle: '石头',
  up: '向上。',
  down: '向下。',
  left: '向左。',
  right: '向右。',
  blocked: '无法移动。',
  merged: '合成了 {values}。',
  spawned: '新方块 {value}，第 {row} 行第 {column} 列。',
  autoplaying: '自动游戏中，滑动或按方向键即可接手。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '滑动、合并、翻倍',
  about:
    '滑动或按方向键，所有方块会一起移动。两个相同的方块相撞，就合成一个数值翻倍的方块。在无路可走之前合成 2048。',
};
