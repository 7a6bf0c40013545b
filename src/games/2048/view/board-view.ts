import { css } from 'lit';
import { mayAnimate } from '../../../platform/media.js';
import { paintValue } from '../../../element/styles/value-colours.js';
import { digitsOf, OBSTACLE, type Board } from '../board.js';
import { tilesOf, type Cell, type TracedTile } from './trace.js';

const SLIDE_MS = 100;
const SLIDE = { duration: SLIDE_MS, easing: 'cubic-bezier(.3, .2, .3, 1)' };
const ARRIVE = { duration: 160, delay: SLIDE_MS, easing: 'ease-out', fill: 'backwards' } as const;

/** The digits on one line, beyond which a number is set on several. */
const LINE_DIGITS = 6;

/** Each stands for a further factor of 1024. */
const UNITS = 'KMGTPE';

function square(className: string, [row, column]: Cell): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  element.style.gridArea = `${row + 1} / ${column + 1}`;
  return element;
}

function createTile(cell: Cell, value: number): HTMLElement {
  const tile = square('tile', cell);
  const digits = digitsOf(value);
  const { length } = digits;
  const perLine = length > LINE_DIGITS ? Math.ceil(Math.sqrt(length * 2)) : Math.max(length, 2.7);
  tile.part.add('tile', `tile-${digits}`);
  tile.textContent = digits;
  const power = Math.floor(Math.log2(value) / 10);
  if (UNITS[power - 1]) tile.dataset.short = value / 1024 ** power + UNITS[power - 1];
  paintValue(tile, value);
  tile.style.setProperty('--digits', String(perLine));
  return tile;
}

/** In shares of a cell, which keeps it right under a scaled ancestor. */
function slideIn(tile: HTMLElement, [fromRow, fromColumn]: Cell, [row, column]: Cell): Animation {
  const offset = (cells: number): string => `calc(${cells} * (100% + var(--gap)))`;
  return tile.animate(
    { translate: [`${offset(fromColumn - column)} ${offset(fromRow - row)}`, '0 0'] },
    SLIDE,
  );
}

/**
 * Draws a 2048 board. Each drawing replaces the last whole, so no animation can leave it wrong.
 *
 * @csspart tile - Every tile. Each also has `tile-<value>`, such as `tile-128`.
 * @csspart hinted - The mark of a hint.
 */
export class BoardView {
  readonly #grid = document.createElement('div');

  constructor(surface: HTMLElement) {
    this.#grid.className = 'grid';
    this.#grid.ariaHidden = 'true';
    surface.append(this.#grid);
  }

  /** `tiles` says how each tile got to its place. Without it they are simply there. */
  draw(board: Board, tiles: TracedTile[] = tilesOf(board, (cell) => [cell])): void {
    const grid = this.#grid;
    const animated = mayAnimate();
    grid.style.setProperty('--columns', String(board[0].length));
    grid.style.setProperty('--rows', String(board.length));
    grid.replaceChildren(
      ...board.flatMap((cells, row) =>
        cells.map((value, column) => {
          const cell = square('cell', [row, column]);
          if (value === OBSTACLE) cell.part.add('obstacle');
          return cell;
        }),
      ),
    );
    for (const { cell, value, from } of tiles) {
      const tile = createTile(cell, value);
      if (animated && from.length === 2) {
        for (const source of from) {
          const half = grid.appendChild(createTile(cell, value / 2));
          slideIn(half, source, cell).onfinish = () => half.remove();
        }
        tile.animate({ opacity: [0, 0] }, SLIDE_MS);
        tile.animate({ scale: [1, 1.16, 1] }, ARRIVE);
      } else if (animated && from.length === 0) {
        tile.animate({ scale: [0.2, 1], opacity: [0, 1] }, ARRIVE);
      } else if (animated && String(from[0]) !== String(cell)) {
        slideIn(tile, from[0], cell);
      }
      grid.append(tile);
    }
  }
}

export const boardStyles = css`
  .grid {
    --gap: calc(11cqmax / max(var(--columns), var(--rows)));
    --cell: calc((100cqw - var(--gap)) / var(--columns) - var(--gap));
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
    height: 100%;
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--arcade-board, light-dark(#d5c6ae, #27333f));
    box-shadow: inset 0 1px 3px #0002;
  }
  .cell,
  .tile {
    border-radius: min(var(--radius) * 0.8, var(--cell) * 0.16);
    /* A move replaces these, and a touch that began on one would then pass the board by. */
    pointer-events: none;
  }
  .cell {
    /* A tint that shows on a host's own colour. Unset without one. */
    --tint: lch(from var(--arcade-board) calc((49.44 - l) * 999) 0 0 / 0.1);
    background: var(--tint, light-dark(#5a3c1417, #0004));
  }
  .tile {
    display: grid;
    place-content: center;
    padding: 0 4% 4%;
    background: var(--fill);
    color: var(--on-fill);
    box-shadow:
      inset 0 calc(var(--cell) * -0.05) #0002,
      inset 0 1px light-dark(#fff6, #fff4),
      0 calc(var(--cell) * 0.02) calc(var(--cell) * 0.05) #0003;
    --size: calc(var(--cell) * 1.24 / var(--digits));
    font-size: var(--size);
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
  }
  /* Where its digits would be under 9px, 2048 is shown as 2K. One of the two sizes is always 0. */
  [data-short] {
    font-size: min(var(--size), (var(--size) - 9px) * 99999);
  }
  [data-short]::after {
    content: attr(data-short);
    font-size: min(var(--cell) * 0.42, (9px - var(--size)) * 99999);
  }
  [part='obstacle']::before {
    content: '';
    display: block;
    height: 100%;
    background: conic-gradient(
      from 10deg at 44% 42%,
      #9da3a6 70deg,
      #6c7479 0 145deg,
      #565e64 0 205deg,
      #80878b 0 275deg,
      #b9bdbe 0
    );
    /* Some PDF readers draw no conic gradient. */
    background-color: #80878b;
    clip-path: polygon(
      6% 66%,
      14% 34%,
      32% 14%,
      60% 10%,
      84% 28%,
      95% 60%,
      86% 86%,
      52% 92%,
      18% 87%
    );
    forced-color-adjust: none;
  }
  @media (forced-colors: active) {
    .grid,
    .tile {
      border: 2px solid;
    }
    .cell {
      border: 1px dotted;
    }
  }
`;
