import type { PropertyDeclarations } from 'lit';
import type { BoardDetail } from '../../src/routes/admin-boards.js';
import { Part } from '../parts/part.js';

/** What stands under one of a board's tabs. */
export class BoardPart extends Part {
  static override properties: PropertyDeclarations = { board: {} };

  declare board: BoardDetail;

  /** The board's own route under /v1/admin. */
  protected get path(): string {
    return `boards/${this.board.name}`;
  }
}
