import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hans.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '黑白棋',
  howToKeys: '用方向键选格，按回车键落子。',
  howToMouse: '点击圆点，用两枚己方棋子夹住对方。',
  howToTouch: '点按圆点，用两枚己方棋子夹住对方。',
  board: '棋盘',
  black: '黑方',
  white: '白方',
  you: '你',
  computer: '电脑（{level} 级）',
  empty: '空',
  legal: '可落子',
  yourTurn: '轮到你了。',
  thinking: '思考中…',
  toMove: '轮到{side}。',
  passed: '{side}无处落子，跳过一手。',
  placed: '{side}下在 {square}，翻转 {count} 子。',
  discs: '黑方 {black}，白方 {white}。',
  wins: '{side}获胜',
  computerWins: '电脑获胜',
  draw: '平局',
  review: '复盘',
  copy: '复制棋谱',
  copied: '已复制',
  graph: '黑方每一步的优势',
  reviewHelp: '图中的圆点标出损失最大的几步。',
  nextMistake: '下一处失误',
  mistake: '{side}的 {square} 损失了 {cost} 子，{best} 更好。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '夹住对方，翻转棋局',
  about:
    '落子后，夹在它和另一枚己方棋子之间的对方棋子都会翻转。无处落子的一方跳过。双方都无法落子时，棋子多的一方获胜。',
};
