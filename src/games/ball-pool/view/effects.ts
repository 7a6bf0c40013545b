import { clamp } from '../measures.js';
import type { Ball } from '../state.js';
import { circle, strokeClearly, write, type Pen } from './pen.js';
import type { Still, Stills } from './stills.js';

const LIFE_MS = 1000;

/** Just enough for a bubble to show in pale water. */
const RIM = '#0002';

interface Burst {
  ball: Ball;
  label: string | undefined;
  bubbles: { angle: number; reach: number; radius: number }[];
  age: number;
}

/** What a merge leaves in the water for a moment: a ring, bubbles, and the combo's name. */
export class Effects {
  #bursts: Burst[] = [];

  get isRunning(): boolean {
    return this.#bursts.length > 0;
  }

  add(ball: Ball, label: string | undefined, withBubbles: boolean): void {
    const bubbles = Array.from({ length: withBubbles ? 6 + Math.log2(ball.value) : 0 }, () => ({
      angle: Math.random() * 2 * Math.PI,
      reach: 0.9 + Math.random() * 0.7,
      radius: 2 + Math.floor(Math.random() * 9) / 2,
    }));
    // A chain's name counts up in place of the last, rather than over it.
    for (const burst of label ? this.#bursts : []) burst.label = undefined;
    if (label || withBubbles) this.#bursts.push({ ball, label, bubbles, age: 0 });
  }

  passTime(ms: number): void {
    this.#bursts = this.#bursts.filter((burst) => (burst.age += ms / LIFE_MS) < 1);
  }

  clear(): void {
    this.#bursts = [];
  }

  draw(pen: Pen, stills: Stills, font: string, width: number): void {
    for (const { ball, label, bubbles, age } of this.#bursts) {
      const spread = 1 - (1 - age) ** 4;
      if (bubbles.length > 0 && age < 1 / 3) {
        pen.globalAlpha = 0.8 - age * 2.4;
        circle(pen, ball.x, ball.y, ball.radius * (1.1 + spread * 0.7));
        strokeClearly(pen, 3, '#fff', RIM);
      }
      pen.globalAlpha = Math.min(1, 2.5 * (1 - age));
      for (const { angle, reach, radius } of bubbles) {
        const distance = ball.radius * reach * spread;
        const rise = age * age * 22 * radius;
        const x = ball.x + Math.cos(angle) * distance;
        stills.draw(pen, bubble(radius), x, ball.y + Math.sin(angle) * distance - rise);
      }
      if (label)
        drawLabel(pen, label, font, clamp(ball.x, 70, width - 70), ball.y - ball.radius - 22);
    }
    pen.globalAlpha = 1;
  }
}

const bubble = (radius: number): Still => ({
  name: `bubble ${radius}`,
  across: radius + 4,
  down: radius + 4,
  paint(pen) {
    circle(pen, 0, 0, radius);
    pen.fillStyle = '#fff4';
    pen.fill();
    strokeClearly(pen, 1.2, '#fff', RIM);
  },
});

function drawLabel(pen: Pen, label: string, font: string, x: number, y: number): void {
  pen.font = `800 19px ${font}`;
  const half = pen.measureText(label).width / 2 + 11;
  pen.beginPath();
  pen.roundRect(x - half, y - 15, 2 * half, 30, 15);
  pen.fillStyle = '#ffd76a';
  pen.fill();
  pen.fillStyle = '#4a3000';
  write(pen, label, font, 19, x, y);
}
