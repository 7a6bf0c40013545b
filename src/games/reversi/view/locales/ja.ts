import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/ja.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'リバーシ',
  howToKeys: '矢印キーでマスを選び、Enterで石を置きます。',
  howToMouse: '点をクリックして相手の石をはさもう。',
  howToTouch: '点をタップして相手の石をはさもう。',
  board: '盤面',
  black: '黒',
  white: '白',
  you: 'あなた',
  computer: 'CPU（レベル{level}）',
  empty: '空き',
  legal: '置けます',
  yourTurn: 'あなたの番です。',
  thinking: '考え中…',
  toMove: '{side}の番です。',
  passed: '{side}は置けないのでパスです。',
  placed: '{side}が{square}に置き、{count}枚返しました。',
  discs: '黒{black}、白{white}。',
  wins: '{side}の勝ち',
  computerWins: 'コンピューターの勝ち',
  draw: '引き分け',
  review: '振り返る',
  copy: '棋譜をコピー',
  copied: 'コピーしました',
  graph: '一手ごとの黒の評価値',
  reviewHelp: 'グラフの点は損の大きかった手です。',
  nextMistake: '次の悪手へ',
  mistake: '{side}の{square}は{cost}石の損。{best}が有力でした。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'はさんで返そう',
  about:
    '自分の石ではさんだ相手の石は裏返ります。置ける場所がなければパスです。どちらも置けなくなったとき、石の多いほうが勝ちです。',
};
