import { expect } from 'chai';
import { mount, replace } from '../../support/elements.js';

// Set once, before any pool is drawn: in WebKit, code that has run often can go on reading the real one.
Object.defineProperty(window, 'devicePixelRatio', { value: 2 });

describe('the pool’s resolution on a 2x screen', () => {
  /** Drops a ball, and lists the canvas's pixels to a CSS pixel in each frame until all is still. */
  async function ratiosWhen(msAtRatio) {
    const game = await mount('ball-pool', 'seed="a" no-save');
    const canvas = game.shadowRoot.querySelector('canvas');
    const ratio = () => Math.round(canvas.width / canvas.getBoundingClientRect().width);
    const frames = [];
    replace(window, 'requestAnimationFrame', (frame) => frames.push(frame));
    game.play({ drop: 100 });
    await game.updateComplete;
    const ratios = [];
    for (let time = 0; game.state.unrest > 0; time += msAtRatio[ratio()]) {
      expect(frames).not.to.eql([]);
      for (const frame of frames.splice(0)) frame(time);
      ratios.push(ratio());
    }
    return ratios;
  }

  it('stays whole while frames are on time', async () => {
    expect((await ratiosWhen({ 2: 16.7, 1: 16.7 })).join('')).to.match(/^2{40,}$/);
  });

  it('is halved while they run late, and whole again at rest', async () => {
    expect((await ratiosWhen({ 2: 25, 1: 16.7 })).join('')).to.match(/^2{12}1{24,}2+$/);
  });

  it('is given back where halving does not help', async () => {
    expect((await ratiosWhen({ 2: 20, 1: 20 })).join('')).to.match(/^2{12}1{12}2{12}/);
  });
});
