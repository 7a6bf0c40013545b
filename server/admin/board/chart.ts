import uPlot from 'uplot';
import { shortDate } from '../words.js';

export interface Bars {
  days: string[];
  /** Drawn over each other in this order, so each is at most the one before. */
  series: { colour: string; values: number[] }[];
  /** What a day's bar stands for, in words. */
  told(index: number): string;
}

const HEIGHT = 200;

/** A bar for each day. The same figures stand in a table for those who cannot see it. */
class Chart extends HTMLElement {
  #bars: Bars | undefined;
  #plot: uPlot | undefined;
  readonly #sizes = new ResizeObserver(() => this.#draw());
  readonly #scheme = new MutationObserver(() => this.#draw());

  set bars(bars: Bars) {
    this.#bars = bars;
    this.#draw();
  }

  connectedCallback(): void {
    this.#sizes.observe(this);
    this.#scheme.observe(document.documentElement, { attributeFilter: ['class'] });
  }

  disconnectedCallback(): void {
    this.#sizes.disconnect();
    this.#scheme.disconnect();
    this.#plot?.destroy();
  }

  #draw(): void {
    if (!this.#bars || !this.clientWidth) return;
    const { days, series, told } = this.#bars;
    const style = getComputedStyle(this);
    const colour = (name: string): string => style.getPropertyValue(name);
    const axis = {
      stroke: colour('--quiet'),
      font: `12px ${style.fontFamily}`,
      ticks: { show: false },
    };
    const caption = Object.assign(document.createElement('p'), { className: 'quiet' });
    const tell = (index: number): string =>
      (caption.textContent = `${shortDate(days[index])}: ${told(index)}`);
    tell(days.length - 1);
    this.#plot?.destroy();
    this.replaceChildren();
    this.#plot = new uPlot(
      {
        width: this.clientWidth,
        height: HEIGHT,
        legend: { show: false },
        cursor: { y: false, drag: { x: false }, points: { show: false } },
        hooks: { setCursor: [({ cursor }) => void tell(cursor.idx ?? days.length - 1)] },
        scales: {
          x: { time: false, range: [-0.6, days.length - 0.4] },
          y: { range: (_, __, most) => [0, Math.max(4, most * 1.1)] },
        },
        axes: [
          {
            ...axis,
            size: 28,
            space: 64,
            incrs: [1, 2, 5, 7, 14],
            grid: { show: false },
            values: (_, places) =>
              places.map((place) => (days[place] ? shortDate(days[place]) : '')),
          },
          {
            ...axis,
            size: 40,
            incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((step) => [step, 2 * step, 5 * step]),
            grid: { stroke: colour('--line'), width: 1 },
            values: (_, counts) =>
              counts.map((one) => one.toLocaleString('en', { notation: 'compact' })),
          },
        ],
        series: [
          {},
          ...series.map((one) => ({
            fill: colour(one.colour),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars!({ size: [0.72, 28] }),
          })),
        ],
      },
      [[...days.keys()], ...series.map(({ values }) => values)],
      this,
    );
    this.append(caption);
  }
}

customElements.define('desk-chart', Chart);
