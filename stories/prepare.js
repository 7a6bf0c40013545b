import { createGame } from '../src/entries/generated/headless.ts';
import { playAhead } from './players.js';

const twinOf = (element) => {
  const { game, options } = element.replay();
  return createGame(game, options);
};

/** Plays without a screen, where time passes at once and both sides can move, and imports the result. */
export const importing = (plan) => async (element) => {
  const { progress } = playAhead(twinOf(element), plan);
  const save = JSON.parse(await element.exportSave());
  await element.importSave(JSON.stringify({ ...save, ...progress }));
};

/** Makes the moves on the element itself, so that their events fire. */
export const playing = (plan) => (element) => {
  for (const move of playAhead(twinOf(element), plan).replay().moves) element.play(move);
};

/** Does something to the element, and waits for the event that follows. */
export function nextEvent(element, type, act) {
  const event = new Promise((resolve) => element.addEventListener(type, resolve, { once: true }));
  return Promise.all([event, act(element)]);
}
