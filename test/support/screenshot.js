import { screenAsPng } from './driver.js';

/** What the screen shows. Gives a function from a place in CSS pixels to its red, green and blue. */
export async function screenshot() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const png = await screenAsPng();
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  return (x, y) => {
    const at =
      4 * (Math.floor(y * devicePixelRatio) * image.width + Math.floor(x * devicePixelRatio));
    return [...data.subarray(at, at + 3)];
  };
}

/** The same of a pool, by places in its own units. */
export async function poolScreenshot(game) {
  const board = game.shadowRoot.querySelector('[part~=board]');
  board.scrollIntoView({ block: 'nearest' });
  const colourAt = await screenshot();
  const { left, top, width } = board.getBoundingClientRect();
  const unit = width / game.state.width;
  return (x, y) => colourAt(left + x * unit, top + y * unit);
}
