// An input for each kind of setting. Each gives its `parts`, the `input` that a label names, and
// the way to `read` and `write` its value.
import { create } from '../dom.js';
import { capitalised } from './words.js';
import { hexOf } from './style-values.js';

const typing = ({ name, example, fallback = '' }) => ({
  name,
  placeholder: example ?? fallback,
  spellcheck: false,
  autocapitalize: 'off',
});

function plain(input, ...others) {
  return {
    input,
    parts: [input, ...others],
    read: () => input.value.trim(),
    write: (value) => (input.value = value),
  };
}

function text(setting) {
  const input = create('input', typing(setting));
  if (!setting.suggestions) return plain(input);
  const id = `suggestions-${setting.name}`;
  input.setAttribute('list', id);
  return plain(
    input,
    create('datalist', { id }, ...setting.suggestions.map((one) => new Option(one))),
  );
}

function lines(setting) {
  const rows = setting.example?.split('\n').length ?? 3;
  return plain(create('textarea', { ...typing(setting), rows: Math.max(rows, 2) }));
}

function date({ name }) {
  const input = create('input', { name, type: 'date' });
  function write(value) {
    input.value = value;
    // A date field would hide a bad date from the page's address.
    if (input.value !== value) Object.assign(input, { type: 'text', value });
  }
  return { ...plain(input), write };
}

function boolean({ name }) {
  const input = create('input', { name, type: 'checkbox' });
  return { ...plain(input), read: () => input.checked, write: (isOn) => (input.checked = isOn) };
}

/** The default is blank, so that it stays out of the snippet. `unset` names one that is no option. */
function select({ name, options, fallback, unset, nameOf = capitalised }) {
  const valueOf = (option) => (option === fallback && !unset ? '' : option);
  const input = create('select', { name });
  const offered = options.map((option) => new Option(nameOf(option), valueOf(option)));
  if (offered.every(({ value }) => value)) offered.unshift(new Option(unset ?? 'Not set', ''));
  input.append(...offered);
  function write(value) {
    // A list would hide a bad value from the page's address.
    const stray = value && !options.includes(value) ? [new Option(value)] : [];
    input.replaceChildren(...offered, ...stray);
    input.value = valueOf(value);
  }
  return { ...plain(input), write };
}

function color(setting) {
  const input = create('input', { ...typing(setting), placeholder: 'default' });
  const swatch = create('input', { type: 'color', ariaLabel: `Pick: ${setting.label}` });
  function paint() {
    const hex = hexOf(input.value.trim());
    swatch.classList.toggle('unset', !hex);
    swatch.value = hex ?? '#0b6e83';
  }
  const write = (value) => ((input.value = value), paint());
  input.addEventListener('input', paint);
  swatch.addEventListener('input', () => write(swatch.value));
  paint();
  return { ...plain(input, swatch), write };
}

/** Some of the options, as words. Blank is all but those that are `optIn`, and none is not on offer. */
function several({ name, options, optIn, nameOf }) {
  const usual = options.filter((option) => !optIn.includes(option)).join(' ');
  const boxes = options.map((value) => create('input', { type: 'checkbox', value, checked: true }));
  const labels = boxes.map((box) => create('label', {}, box, nameOf(box.value)));
  const input = create('fieldset', { name }, ...labels);
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  input.addEventListener('input', ({ target }) => (target.checked ||= ticked().length === 0));
  function write(words) {
    for (const box of boxes) box.checked = (words || usual).split(' ').includes(box.value);
  }
  const read = () => (ticked().join(' ') === usual ? '' : ticked().join(' '));
  return { input, parts: [input], read, write };
}

export const INPUTS = { text, lines, date, boolean, select, color, several };
