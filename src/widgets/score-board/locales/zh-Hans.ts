import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  scores: '排行榜',
  rank: '名次',
  name: '名字',
  score: '得分',
  date: '日期',
  replay: '回放',
  anonymous: '玩家',
  assisted: '使用过撤销或提示',
  watch: '观看 {name} 的回放',
  cannotWatch: '无法回放这局游戏。',
  noScores: '完成一局游戏，留下第一个成绩。',
  loading: '加载中…',
  listFailed: '成绩加载失败。',
  unsent: '成绩已保留，稍后会再次发送。',
  retry: '重试',
  askName: '你以 {score} 分上榜了。你的名字：',
  save: '保存',
} satisfies Translation<typeof strings>;
