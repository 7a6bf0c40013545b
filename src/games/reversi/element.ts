import { defineGame } from '../../kit/define-game.js';
import { spec } from './spec.js';
import { formatTranscript } from './transcript.js';

/**
 * Reversi on 6x6, 8x8 or 10x10, against the computer or for two players at one board.
 *
 * @csspart disc - Every disc. Each also has `black` or `white`.
 * @csspart square - Every square. One may also have `legal`, `last`, `cursor` or `hinted`.
 * @csspart side - A side's name and count. Each also has `black` or `white`.
 */
export class GameReversi extends defineGame(spec) {
  /** The game so far, in the compact form that other programs and `moves` read. */
  get transcript(): string {
    const replay = this.replay();
    return replay ? formatTranscript(replay.options, replay.moves) : '';
  }
}
