import type { CardStrings } from '../../../../shell/card.js';
import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/ja.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'カウントアップ',
  howToKeys: '左右の矢印キーでサイコロを選ぼう。',
  howToMouse: 'サイコロをクリックして得点に足そう。',
  howToTouch: 'サイコロをタップして得点に足そう。',
  goal: '目標：ちょうど{value}',
  dice: '左は{left}、右は{right}。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'ぴったり合わせよう',
  about: '2つのサイコロから1つずつ選びます。目標にちょうど届けば勝ち、超えたら負けです。',
};
