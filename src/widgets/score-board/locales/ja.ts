import type { Translation } from '../../../shell/language.js';
import type { strings } from '../strings.js';

export default {
  scores: 'ランキング',
  rank: '順位',
  name: '名前',
  score: 'スコア',
  date: '日付',
  replay: 'リプレイ',
  anonymous: 'プレイヤー',
  assisted: '取り消しかヒントを使用',
  watch: '{name}のリプレイを見る',
  cannotWatch: 'このゲームは再生できません。',
  noScores: 'ゲームを終えると最初のスコアが載ります。',
  loading: '読み込み中…',
  listFailed: 'スコアを読み込めませんでした。',
  unsent: 'スコアは保存され、あとで送信されます。',
  retry: '再試行',
  askName: '{score}点でランクイン！お名前は？',
  save: '保存',
} satisfies Translation<typeof strings>;
