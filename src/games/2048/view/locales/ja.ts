import shell from '../../../../shell/locales/ja.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { Key2048 } from '../strings.js';

const own: Record<Key2048, string> = {
  title: '2048',
  howToKeys: '矢印キーで同じタイルを合わせよう。',
  howToMouse: '盤面をクリックし、矢印キーで同じタイルを合わせよう。',
  howToTouch: 'スワイプして同じタイルを合わせよう。',
  goal: '目標：{value}',
  board: '盤面',
  empty: '空き',
  obstacle: '岩',
  up: '上。',
  down: '下。',
  left: '左。',
  right: '右。',
  blocked: '動かせません。',
  merged: '{values}ができました。',
  spawned: '{row}行{column}列に新しい{value}。',
  autoplaying: '自動プレイ中。操作するとあなたに交代します。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'スライドして倍にしよう',
  about:
    'スワイプか矢印キーで全部のタイルが動きます。同じ数がぶつかると倍のタイルになります。動かせなくなる前に2048を作りましょう。',
};
