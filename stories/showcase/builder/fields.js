import { create } from '../dom.js';

/** The manifest's descriptions mark code with backticks. */
const prose = (text) =>
  text.split('`').map((part, index) => (index % 2 ? create('code', {}, part) : part));

function inputFor({ name, kind, options, fallback = '' }) {
  if (kind === 'boolean') return create('input', { name, type: 'checkbox' });
  if (kind !== 'select')
    return create('input', { name, type: kind, placeholder: fallback, spellcheck: false });
  const choices = options.map((option) => new Option(option));
  const unset = new Option(fallback ? `(${fallback})` : '(not set)', '');
  return create('select', { name }, unset, ...choices);
}

function field(control, change) {
  const input = inputFor(control);
  const note = create('small', { id: `about-${control.name}` }, ...prose(control.description));
  input.setAttribute('aria-describedby', note.id);
  input.oninput = () =>
    change(control.name, control.kind === 'boolean' ? input.checked : input.value);
  const label = create('label', {}, create('span', {}, control.label ?? control.name), input);
  return create('div', { className: 'field' }, label, note);
}

/** A colour input always has a value, so the class `set` tells whether the user chose it. */
function swatch({ name }, change) {
  const title = name.replace('--arcade-', '');
  const input = create('input', { name, type: 'color', value: '#0b6e83' });
  const clear = create('button', { type: 'button', ariaLabel: `Clear ${title}` }, '×');
  const box = create('div', { className: 'swatch' }, create('label', {}, input, title), clear);
  function set(value) {
    box.classList.toggle('set', value !== '');
    change(name, value);
  }
  input.oninput = () => set(input.value);
  clear.onclick = () => {
    set('');
    input.focus();
  };
  return box;
}

/** A folding group of controls. `change` gets a control's name and its text, or a boolean. */
export function fieldGroup(title, controls, change, { open = false } = {}) {
  const colours = controls.filter(({ kind }) => kind === 'color');
  const others = controls.filter(({ kind }) => kind !== 'color');
  return create(
    'details',
    { open, hidden: controls.length === 0 },
    create('summary', {}, title),
    create('div', { className: 'swatches' }, ...colours.map((one) => swatch(one, change))),
    ...others.map((control) => field(control, change)),
  );
}
