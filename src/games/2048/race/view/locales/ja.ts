import type { Translation } from '../../../../../shell/language.js';
import board from '../../../view/locales/ja.js';
import type { CardStrings } from '../../../../../shell/card.js';
import type { raceStrings } from '../strings.js';

const own: Translation<typeof raceStrings> = {
  title: '2048レース',
  howToKeys: '矢印キーでライバルより速くタイルを合わせよう。',
  howToMouse: '盤面をクリックし、矢印キーでライバルと競おう。',
  howToTouch: 'スワイプしてライバルより速くタイルを合わせよう。',
  race: '先に{value}を作れば勝ち',
  you: 'あなた',
  rival: 'ライバル（レベル{level}）',
  rivalWon: 'ライバルの勝ち',
  standing: 'ライバルの最大タイルは{value}です。',
};

export default { ...board, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: 'コンピューターと競争',
  about:
    'あなたとコンピューターは同じタイルから始め、あなたの最初の一手でスタートします。先に目標のタイルを作れば勝ち、動けなくなると負けです。',
};
