import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  arcade: '遊戲廳',
  arcadeTagline: '輕鬆小遊戲，下次接著玩',
  start: '開始',
  about: '玩法說明',
  choose: '選擇遊戲',
  back: '返回',
  menu: '選單',
  newGame: '新遊戲',
  continue: '繼續',
  bestOf: '最高 {score}',
  loading: '載入中…',
  loadFailed: '遊戲載入失敗。',
  retry: '重試',
  sound: '聲音',
  effects: '音效',
  music: '音樂',
  voice: '語音',
} satisfies Translation<typeof strings>;
