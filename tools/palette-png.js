// Writes a picture as a PNG of 256 colours, which is a fraction of the size of a screenshot.
import { crc32, deflateSync } from 'node:zlib';

const CHANNELS = [0, 1, 2];

/** A group of colours, with their mean and the channel along which they differ most. */
function groupOf(colours) {
  const sum = (term) => colours.reduce((total, colour) => total + term(colour) * colour.count, 0);
  const mean = CHANNELS.map((channel) => sum(({ rgb }) => rgb[channel]) / sum(() => 1));
  const errors = CHANNELS.map((channel) => sum(({ rgb }) => (rgb[channel] - mean[channel]) ** 2));
  const error = Math.max(...errors);
  return { colours, mean, error, channel: errors.indexOf(error) };
}

/** Halves the group with the greatest error until there are 256. */
function quantise(colours) {
  const groups = [groupOf(colours)];
  while (groups.length < 256) {
    groups.sort((one, other) => one.error - other.error);
    if (groups.at(-1).error === 0) break;
    const { colours, mean, channel } = groups.pop();
    const isLow = ({ rgb }) => rgb[channel] <= mean[channel];
    groups.push(groupOf(colours.filter(isLow)), groupOf(colours.filter((one) => !isLow(one))));
  }
  return groups;
}

function uint32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

export function palettePng(rgba, width) {
  const height = rgba.length / 4 / width;
  const colours = new Map();
  const pixels = Array.from({ length: width * height }, (_, pixel) => {
    const key = rgba.readUIntBE(pixel * 4, 3);
    if (!colours.has(key))
      colours.set(key, { rgb: rgba.subarray(pixel * 4, pixel * 4 + 3), count: 0 });
    colours.get(key).count++;
    return colours.get(key);
  });
  const groups = quantise([...colours.values()]);
  groups.forEach((group, index) => group.colours.forEach((colour) => (colour.index = index)));

  // Each row starts with a zero: no filter.
  const rows = Buffer.alloc((width + 1) * height);
  pixels.forEach(({ index }, pixel) => (rows[pixel + Math.floor(pixel / width) + 1] = index));
  const eightBitPalette = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), eightBitPalette])),
    chunk('PLTE', Buffer.from(groups.flatMap(({ mean }) => mean.map(Math.round)))),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
