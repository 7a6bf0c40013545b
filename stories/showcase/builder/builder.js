import { connectCodeFigure } from '../code-figure.js';
import { create } from '../dom.js';
import { radiosFor } from '../picker.js';
import { isInLongForm, readAddress, writeAddress } from './address.js';
import { Choices, KEYS } from './choices.js';
import { eventNamesIn } from './controls.js';
import { Embed } from './embed.js';
import { logEvents } from './event-log.js';
import { Form } from './form.js';
import { FORMATS } from './formats.js';
import { Preview } from './preview.js';
import { refusalsOf } from './refusals.js';
import { declarations, GAME_TAGS } from './settings.js';

/** A value is checked once its typing has paused. */
const TYPING_MS = 250;

const builder = document.querySelector('#builder');
const find = (selector) => builder.querySelector(selector);

let choices = new Choices(readAddress(KEYS));
const preview = new Preview(find('.preview'));
const showCode = connectCodeFigure(find('.snippet'));
const form = new Form(find('form'), (setting, value) => {
  choices.set(setting, value);
  changed(['boolean', 'select', 'several'].includes(setting.kind) ? 0 : TYPING_MS);
});
let timer;
/** Counts the changes, so that a slow check cannot replace a later one. */
let changes = 0;

function showChoices() {
  const { goal, tag, format } = choices;
  const picked = { goal, game: tag, format };
  for (const radio of builder.querySelectorAll('[type=radio]'))
    radio.checked = radio.value === picked[radio.name];
  for (const part of builder.querySelectorAll('[data-for]'))
    part.hidden = !part.dataset.for.split(' ').some((word) => word === goal || word === format);
  find('.unknown').textContent = choices.unknown.join(' ');
  form.show(choices);
  find('.snippet').ariaBusy = 'true';
}

function showLeftOut(fields) {
  const buttonTo = (field) =>
    create('button', { type: 'button', onclick: () => field.focus() }, field.setting.label);
  find('.left-out').replaceChildren(
    ...(fields.length ? ['Left out until mended:', ...fields.map(buttonTo)] : []),
  );
  find('.wanted').replaceChildren(
    ...(choices.lacksAddress
      ? [
          'Share leads to the bare frame until you fill in:',
          buttonTo(form.fieldNamed('share-link')),
        ]
      : []),
  );
}

async function showEmbed() {
  const change = changes;
  const { refusals, remarks } = await refusalsOf(new Embed(choices), choices);
  if (change !== changes) return;
  const embed = new Embed(choices, refusals, remarks);
  const { caption, write } = FORMATS[choices.format];
  showLeftOut(form.mark(embed));
  preview.show(embed, choices.format);
  find('.snippet figcaption span').textContent = caption;
  showCode(write(embed));
}

function changed(waitMs = 0) {
  changes++;
  showChoices();
  clearTimeout(timer);
  timer = setTimeout(() => {
    writeAddress(KEYS, choices.entries, '#builder');
    void showEmbed();
  }, waitMs);
}

/** Back may lead to an address from before the latest changes, and must not undo them. */
function followHistory() {
  if (!isInLongForm()) return writeAddress(KEYS, choices.entries, location.hash);
  // Such an address may have been pasted, which loads no new page.
  choices = new Choices(readAddress(KEYS));
  changed();
}

function restartPreview() {
  preview.clear();
  find('.events ol').replaceChildren();
}

find('.games').append(...radiosFor('game', GAME_TAGS));
builder.addEventListener('change', ({ target: { type, name, value } }) => {
  if (type !== 'radio') return;
  choices.pick(name, value);
  if (name === 'goal') restartPreview();
  changed();
});
find('.reset').addEventListener('click', () => (choices.clearSettings(), changed()));
find('.restart').addEventListener('click', () => (restartPreview(), changed()));
// A link within the page scrolls only after this event, and needs its fragment until then.
addEventListener('popstate', () => setTimeout(followHistory));
logEvents(find('.preview'), eventNamesIn(declarations), find('.events ol'));

showChoices();
if (isInLongForm()) builder.scrollIntoView({ behavior: 'instant' });
void showEmbed();
