import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/ja.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'ボールプール',
  howToKeys: '左右キーで狙い、下キーで落とし、スペースで揺らします。',
  howToMouse: '狙ってクリック。同じボールは合体します。',
  howToTouch: 'ドラッグして離そう。同じボールは合体します。',
  shake: '揺らす',
  shakeLeft: '揺らす（残り{count}回）',
  shakeByKeys: 'スペースキーでプールを揺らせます',
  shakeByTouch: '長押しでプールを揺らせます',
  shakeIn: 'あと{seconds}秒で揺らせます',
  goal: '目標：{value}',
  combo: 'コンボ ×{count}',
  holding: '手持ちは{held}、次は{next}。',
  aim: '狙いは{percent}%、下は{below}。',
  floor: '底',
  dropped: '{value}を落としました。',
  shaken: 'プールが揺れています。',
  merged: '{values}ができました。',
  danger: 'ボールがラインを越えています！',
  surface: '一番上は左から{values}。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '潜水艦から落として合体',
  about:
    '潜水艦を動かしてボールを落とします。同じボールが触れると大きなボールになります。困ったらプールを揺らしましょう。ボールがラインの上に3秒とどまると終了です。',
};
