import { css, html, nothing, type TemplateResult } from 'lit';
import { EMPTY, MARKS, squareName, squareNumber, type Colour } from '../board.js';
import type { ReversiState } from '../rules.js';

/** Everything that one picture of the board shows. */
export interface Scene {
  state: ReversiState;
  /** The squares to dot. */
  legal: string[];
  cursor: string | undefined;
  hinted: string | undefined;
  nameOf(colour: Colour): string;
}

function renderSide({ state, nameOf }: Scene, colour: Colour): TemplateResult {
  return html`<div
    class="side ${colour} ${state.turn === colour ? 'due' : ''}"
    part="side ${colour}"
  >
    <b>${state.discs[colour]}</b>${nameOf(colour)}
  </div>`;
}

/** Turning is a transition of each disc, so a later state can interrupt it at any point. */
export function renderBoard(scene: Scene): TemplateResult {
  const { board, last } = scene.state;
  const size = board.length;
  const from = squareNumber(last ?? 'a1', size);
  const renderSquare = (mark: string, square: number): TemplateResult => {
    const name = squareName(square, size);
    const colour = mark === MARKS.black ? 'black' : 'white';
    const steps = Math.max(
      Math.abs((square % size) - (from % size)),
      Math.abs(Math.floor(square / size) - Math.floor(from / size)),
    );
    const marks = {
      legal: scene.legal.includes(name),
      last: name === last,
      cursor: name === scene.cursor,
      hinted: name === scene.hinted,
    };
    const part = Object.entries(marks).flatMap(([one, isSet]) => (isSet ? one : []));
    return html`<div part="square ${part.join(' ')}" data-square=${name}>
      ${mark === EMPTY ? nothing : html`<div class="disc" part="disc ${colour}" .style=${`--steps:${steps}`}></div>`}
    </div>`;
  };
  const labels = (label: (index: number) => unknown): TemplateResult[] =>
    board.map((_, index) => html`<span>${label(index)}</span>`);
  return html`<div class="sides" aria-hidden="true">
      ${renderSide(scene, 'black')}${renderSide(scene, 'white')}
    </div>
    <div class="table" aria-hidden="true" .style=${`--size:${size}`}>
      <div class="files">${labels((index) => squareName(index, size)[0])}</div>
      <div class="ranks">${labels((index) => index + 1)}</div>
      <div class="felt">${[...board.join('')].map(renderSquare)}</div>
    </div>`;
}

export const boardStyles = css`
  .board {
    font-family: inherit;
  }
  .board.in-play {
    touch-action: manipulation;
  }
  .sides {
    display: flex;
    justify-content: space-between;
    height: 10cqw;
    margin-bottom: 2cqw;
    font-size: clamp(11px, 4cqw, 17px);
    font-weight: 600;
  }
  .side {
    display: flex;
    align-items: center;
    gap: 2cqw;
    padding: 0 3.5cqw 0 1cqw;
    border-radius: 9cqw;
    white-space: nowrap;
  }
  .side.white {
    flex-direction: row-reverse;
    padding: 0 1cqw 0 3.5cqw;
  }
  .due {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .side b {
    display: grid;
    place-items: center;
    width: 8cqw;
    height: 8cqw;
    border-radius: 50%;
    background: #1d2126;
    box-shadow: 0 0 0 1px #8888;
    color: #fff;
    forced-color-adjust: none;
  }
  .side.white b {
    background: #fffdf8;
    color: #1d2126;
  }
  .table {
    --felt: var(--arcade-board, light-dark(#23855f, #1c6f52));
    display: grid;
    grid-template: 5cqw 92cqw / 5cqw 92cqw;
    height: 100cqw;
    border-radius: var(--radius);
    background: color-mix(in oklab, var(--felt), #04140e 52%);
    color: #ffffffd9;
    font-size: max(8px, 2.7cqw);
    forced-color-adjust: none;
  }
  .files,
  .ranks {
    display: grid;
    grid-auto-rows: 1fr;
    grid-auto-columns: 1fr;
    place-items: center;
  }
  .files {
    grid-area: 1 / 2;
    grid-auto-flow: column;
  }
  .ranks {
    grid-area: 2 / 1;
  }
  .felt {
    grid-area: 2 / 2;
    display: grid;
    grid-template: repeat(var(--size), 1fr) / repeat(var(--size), 1fr);
    border-radius: 1cqw;
    background: radial-gradient(at 35% 25%, #ffffff1c, #0000 60%, #00000026) var(--felt);
  }
  .felt > * {
    position: relative;
    box-shadow: inset 0 0 0 0.5px #03241866;
    perspective: 40cqw;
  }
  .felt > ::after {
    position: absolute;
    border-radius: 50%;
  }
  [part~='legal'] {
    cursor: pointer;
  }
  [part~='legal']::after {
    content: '';
    inset: 37%;
    /* Dark on a host's own light colour. Unset without one. */
    --dot: lch(from var(--arcade-board) calc((60 - l) * 999) 0 0 / 0.6);
    background: var(--dot, #e9fff3a6);
  }
  [part~='hinted']::after {
    content: '';
    inset: 18%;
    border: 1cqw solid #ffd76a;
    background: #ffd76a55;
  }
  [part~='last']::after {
    content: '';
    inset: 41%;
    background: #f0603c;
  }
  [part~='cursor'] {
    z-index: 1;
    border-radius: 1cqw;
    outline: 3px solid #ffd76a;
    outline-offset: -2px;
  }
  @media (hover: hover) {
    [part~='legal']:hover {
      background: #fff2;
    }
  }
  .disc {
    position: absolute;
    inset: 9%;
    transform-style: preserve-3d;
    transition: transform 0.38s calc(var(--steps) * 60ms) ease-in-out;
    animation: land 0.18s ease-out;
  }
  .disc[part~='white'] {
    transform: rotateY(180deg);
  }
  .disc::before,
  .disc::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: radial-gradient(at 35% 28%, #4d545d, #16191d 70%);
    box-shadow:
      inset 0 -0.4cqw 0.4cqw #0003,
      0 0.5cqw 0.8cqw #00140c80;
    backface-visibility: hidden;
    transform: translateZ(1px);
  }
  .disc::after {
    background: radial-gradient(at 35% 28%, #fff, #e7e3d8 75%);
    transform: rotateY(180deg) translateZ(1px);
  }
  /* Print shows a face even when it is turned away. */
  @media print {
    .disc[part~='black']::after,
    .disc[part~='white']::before {
      display: none;
    }
  }
  @keyframes land {
    from {
      scale: 1.3;
    }
  }
`;
