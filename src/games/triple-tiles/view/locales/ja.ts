import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/ja.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: 'トリプルタイル',
  howToKeys: '矢印キーで選び、Enterで取ります。3枚そろうと消えます。',
  howToMouse: 'トレイが埋まる前に同じ絵を3枚そろえよう。',
  howToTouch: 'トレイが埋まる前に同じ絵を3枚そろえよう。',
  shuffle: 'シャッフル',
  shuffleLeft: 'シャッフル（残り{count}回）',
  pushOut: '棚に出す',
  pushOutLeft: '棚に出す（残り{count}回）',
  stage: 'ステージ{level}：{name}',
  tilesLeft: '残り{count}枚',
  firstStage: 'ステージ1に戻る',
  stageOf: 'ステージ{level}／{levels}',
  nextStage: '次のステージ',
  cleared: 'クリア！',
  trayFull: 'トレイがいっぱいです',
  freeTiles: '取れるタイル',
  onShelf: '{name}（棚）',
  inTray: 'トレイ {count}/{size}：{names}。',
  picked: '{name}を取りました。',
  matched: '{name}が3枚そろいました。',
  shuffled: 'シャッフルしました。',
  pushedOut: '棚に出しました。',
  noWin: '勝てる手が見つかりません。スキルを使いましょう。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '人生の8ステージ、必ず解ける',
  about:
    '上に何も重なっていないタイルを取るとトレイに入り、3枚そろうと消えます。トレイが埋まる前に全部消しましょう。シャッフル、元に戻す、棚に出すは各1回使えますが、使わなくても必ず解けます。',
};
