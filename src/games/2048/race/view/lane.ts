import { css } from 'lit';
import type { Direction } from '../../../../core/direction.js';
import { EMPTY } from '../../board.js';
import type { State2048 } from '../../rules.js';
import { BoardView } from '../../view/board-view.js';
import { traceMove } from '../../view/trace.js';

function child(parent: HTMLElement, className: string): HTMLElement {
  return parent.appendChild(
    Object.assign(document.createElement('div'), { className, ariaHidden: 'true' }),
  );
}

/** Tiles add up to the target only a few moves before they can be joined into it. */
function nearnessOf({ board, won }: State2048, target: number): number {
  const sum = board.flat().reduce((total, cell) => total + Math.max(cell, EMPTY), 0);
  return won ? 1 : Math.min(sum / target, 0.97);
}

/** One side of the race: its board, its name, and a bar for how near it is. */
export class Lane {
  readonly #view: BoardView;
  readonly #name: HTMLElement;
  readonly #bar: HTMLElement;
  #drawn: State2048 | undefined;

  constructor(surface: HTMLElement, side: 'player' | 'rival') {
    const gauge = child(surface, `gauge ${side}`);
    this.#name = child(gauge, 'name');
    this.#bar = child(child(gauge, 'track'), 'bar');
    this.#bar.part.add('progress', side);
    this.#view = new BoardView(child(surface, `lane ${side}`));
  }

  setName(name: string): void {
    this.#name.textContent = name;
  }

  /** Leaves the board alone if only the other side has moved, so that its animations run on. */
  draw(state: State2048, target: number, before?: State2048, move?: Direction): void {
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.#view.draw(
      state.board,
      before && move ? traceMove(before.board, move, state.board) : undefined,
    );
    this.#bar.style.scale = `${nearnessOf(state, target)} 1`;
  }
}

/** `--cells` is a board's width over its height. */
export const laneStyles = css`
  .board {
    font-family: inherit;
    display: grid;
    grid-template:
      'you rival' 1fr 'them rival' 1fr 'player player' calc(var(--board-width) / var(--cells))
      / 1fr 30%;
    gap: calc(var(--board-width) * 0.01) 4%;
  }
  .card {
    --ratio: calc(var(--cells) / 1.32);
  }
  .lane {
    container-type: size;
    font-family: var(--board-font);
  }
  .lane.player {
    grid-area: player;
  }
  .lane.rival {
    grid-area: rival;
    margin-bottom: 1cqw;
    --radius: 7px;
  }
  .gauge {
    grid-area: you;
    align-self: center;
    font-size: clamp(10px, 4.4cqmin, 15px);
    font-weight: 700;
  }
  .gauge.rival {
    grid-area: them;
    --accent: #e4572e;
  }
  .track {
    overflow: hidden;
    height: clamp(6px, 3cqmin, 12px);
    margin-top: 3px;
    outline: 1px solid transparent;
    border-radius: 9px;
    background: color-mix(in srgb, var(--ink) 12%, transparent);
  }
  .bar {
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: scale 0.2s;
    forced-color-adjust: none;
  }
  @container box (aspect-ratio > 1.1) {
    .card {
      --ratio: calc(1 / (0.485 / var(--cells) + 0.075));
    }
    .board {
      grid-template:
        'you them' 1fr 'player rival' calc(var(--board-width) * 0.485 / var(--cells))
        / 1fr 1fr;
      gap: 1% 3%;
    }
    .lane.rival {
      margin: 0;
      --radius: inherit;
    }
  }
  /* Two boards leave the toolbar a narrow column, which has no room for both. */
  @container box (height < 330px) and (aspect-ratio > 1.3) {
    .toolbar:has(.clock) .title {
      display: none;
    }
    .toolbar:has(.clock) {
      grid-template-rows: auto 1fr;
    }
  }
`;
