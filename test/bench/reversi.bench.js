// All parts take about an hour. To run some: REVERSI_PARTS=ffo,ladder npm run bench -- reversi
import { ffo, games, perft } from './reversi/correctness.js';
import { size, slices } from './reversi/footprint.js';
import { egaroucid, grhino3, grhino4, ladder, top, weights } from './reversi/strength.js';

const PARTS = {
  size,
  slices,
  ffo,
  games,
  perft,
  ladder,
  top,
  weights,
  grhino3,
  grhino4,
  egaroucid,
};

const wanted = process.env.REVERSI_PARTS?.split(',') ?? Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  throw Error(`No part is named ${unknown}. There are: ${Object.keys(PARTS).join(', ')}.`);
}
for (const name of wanted) await PARTS[name]();
