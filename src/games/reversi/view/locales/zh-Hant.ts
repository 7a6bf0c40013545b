import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hant.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '黑白棋',
  howToKeys: '用方向鍵選格，按 Enter 落子。',
  howToMouse: '點一下圓點，用兩枚己方棋子夾住對方。',
  howToTouch: '點一下圓點，用兩枚己方棋子夾住對方。',
  board: '棋盤',
  black: '黑方',
  white: '白方',
  you: '你',
  computer: '電腦（{level} 級）',
  empty: '空',
  legal: '可落子',
  yourTurn: '輪到你了。',
  thinking: '思考中…',
  toMove: '輪到{side}。',
  passed: '{side}無處落子，跳過一手。',
  placed: '{side}下在 {square}，翻轉 {count} 子。',
  discs: '黑方 {black}，白方 {white}。',
  wins: '{side}獲勝',
  computerWins: '電腦獲勝',
  draw: '平手',
  review: '覆盤',
  copy: '複製棋譜',
  copied: '已複製',
  graph: '黑方每一步的優勢',
  reviewHelp: '圖中的圓點標出損失最大的幾步。',
  nextMistake: '下一處失誤',
  mistake: '{side}的 {square} 損失了 {cost} 子，{best} 更好。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '夾住對方，翻轉棋局',
  about:
    '落子後，夾在它和另一枚己方棋子之間的對方棋子都會翻轉。無處落子的一方跳過。雙方都無法落子時，棋子多的一方獲勝。',
};
