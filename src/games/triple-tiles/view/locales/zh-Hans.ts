import type { Translation } from '../../../../shell/language.js';
import shell from '../../../../shell/locales/zh-Hans.js';
import type { CardStrings } from '../../../../shell/card.js';
import type { strings } from '../strings.js';

const own: Translation<typeof strings> = {
  title: '三消叠叠',
  howToKeys: '用方向键选牌，按回车键拿取。三张相同即消除。',
  howToMouse: '在卡槽装满之前凑齐三张相同的牌。',
  howToTouch: '在卡槽装满之前凑齐三张相同的牌。',
  shuffle: '洗牌',
  shuffleLeft: '洗牌，剩余 {count} 次',
  pushOut: '移出',
  pushOutLeft: '移出，剩余 {count} 次',
  stage: '第 {level} 关：{name}',
  tilesLeft: '剩余 {count} 张',
  firstStage: '回到第 1 关',
  stageOf: '第 {level} 关，共 {levels} 关',
  nextStage: '下一关',
  cleared: '过关！',
  trayFull: '卡槽满了',
  freeTiles: '可拿取的牌',
  onShelf: '{name}，在架子上',
  inTray: '卡槽 {count}/{size}：{names}。',
  picked: '拿取了{name}。',
  matched: '{name}：三张消除。',
  shuffled: '已洗牌。',
  pushedOut: '已移到架子上。',
  noWin: '没有找到必胜的拿法，试试道具吧。',
};

export default { ...shell, ...own };

export const card: CardStrings = {
  title: own.title,
  tagline: '人生八关，关关可过',
  about:
    '拿取没有被压住的牌放进卡槽，三张相同即消除。在卡槽装满之前清空所有的牌。每关可以洗牌、撤销、移出各一次，但不用道具也一定能过关。',
};
