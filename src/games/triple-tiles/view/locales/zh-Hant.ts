import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hant.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '三消疊疊',
  howToKeys: '用方向鍵選牌，按 Enter 拿取。三張相同即消除。',
  howToMouse: '在卡槽裝滿之前湊齊三張相同的牌。',
  howToTouch: '在卡槽裝滿之前湊齊三張相同的牌。',
  shuffle: '洗牌',
  shuffleLeft: '洗牌，剩餘 {count} 次',
  pushOut: '移出',
  pushOutLeft: '移出，剩餘 {count} 次',
  stage: '第 {level} 關：{name}',
  tilesLeft: '剩餘 {count} 張',
  firstStage: '回到第 1 關',
  stageOf: '第 {level} 關，共 {levels} 關',
  nextStage: '下一關',
  cleared: '過關！',
  trayFull: '卡槽滿了',
  freeTiles: '可拿取的牌',
  onShelf: '{name}，在架子上',
  inTray: '卡槽 {count}/{size}：{names}。',
  picked: '拿取了{name}。',
  matched: '{name}：三張消除。',
  shuffled: '已洗牌。',
  pushedOut: '已移到架子上。',
  noWin: '找不到必勝的拿法，試試道具吧。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '人生八關，關關可過',
  about:
    '拿取沒有被壓住的牌放進卡槽，三張相同即消除。在卡槽裝滿之前清空所有的牌。每關可以洗牌、復原、移出各一次，但不用道具也一定能過關。',
};
