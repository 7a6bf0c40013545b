import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  scores: '排行榜',
  rank: '名次',
  name: '名字',
  score: '得分',
  date: '日期',
  replay: '重播',
  anonymous: '玩家',
  assisted: '使用過復原或提示',
  watch: '觀看 {name} 的重播',
  cannotWatch: '無法重播這局遊戲。',
  noScores: '完成一局遊戲，留下第一個成績。',
  loading: '載入中…',
  listFailed: '成績載入失敗。',
  unsent: '成績已保留，稍後會再次傳送。',
  retry: '重試',
  askName: '你以 {score} 分上榜了。你的名字：',
  save: '儲存',
} satisfies Translation<typeof strings>;
