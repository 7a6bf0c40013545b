import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  arcade: '游戏厅',
  arcadeTagline: '轻松小游戏，下次接着玩',
  start: '开始',
  about: '玩法说明',
  choose: '选择游戏',
  back: '返回',
  menu: '菜单',
  newGame: '新游戏',
  continue: '继续',
  bestOf: '最高 {score}',
  loading: '加载中…',
  loadFailed: '游戏加载失败。',
  retry: '重试',
  sound: '声音',
  effects: '音效',
  music: '音乐',
  voice: '语音',
} satisfies Translation<typeof strings>;
