import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  arcade: 'アーケード',
  arcadeTagline: '小さなゲーム、続きはいつでも',
  start: 'あそぶ',
  about: 'あそびかた',
  choose: 'ゲームを選ぶ',
  back: '戻る',
  menu: 'メニュー',
  newGame: 'はじめから',
  continue: 'つづきから',
  bestOf: 'ベスト {score}',
  loading: '読み込み中…',
  loadFailed: 'ゲームを読み込めませんでした。',
  retry: '再試行',
  sound: 'サウンド',
  effects: '効果音',
  music: '音楽',
  voice: 'ボイス',
} satisfies Translation<typeof strings>;
