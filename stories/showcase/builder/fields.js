import { create } from '../dom.js';
import { INPUTS } from './inputs.js';

/** The manifest's descriptions mark code with backticks. */
const prose = (text) =>
  text.split('`').map((part, index) => (index % 2 ? create('code', {}, part) : part));

/** One setting in the form: its label, its input, what it means, and what is wrong with it. */
export class Field {
  #control;
  #message;

  constructor(setting, onChange) {
    const { name, kind, label, description = '', isWide } = setting;
    this.setting = setting;
    this.#control = INPUTS[kind](setting);
    const { input, parts, read } = this.#control;
    input.id = `field-${name}`;
    input.setAttribute('aria-labelledby', `label-${name}`);
    input.setAttribute('aria-describedby', `message-${name} about-${name}`);
    this.#message = create('p', {
      id: `message-${name}`,
      className: 'message',
      ariaLive: 'polite',
    });
    this.element = create(
      'div',
      {
        className: `field ${kind}${isWide ? ' wide' : ''}`,
        oninput: () => onChange(setting, read()),
      },
      create('label', { id: `label-${name}`, htmlFor: input.id }, label),
      create('small', { id: `about-${name}` }, ...prose(description)),
      create('div', { className: 'control' }, ...parts),
      this.#message,
    );
  }

  set value(value) {
    // Writing what is there already would move the caret.
    if (this.#control.read() !== value) this.#control.write(value);
  }

  /** Gives whether the problem is new. */
  mark(problem, note) {
    const { input } = this.#control;
    const isNew = !!problem && input.ariaInvalid !== 'true';
    input.ariaInvalid = problem ? 'true' : null;
    this.element.classList.toggle('refused', !!problem);
    const text = problem ?? note ?? '';
    if (this.#message.textContent !== text) this.#message.textContent = text;
    return isNew;
  }

  unfold() {
    for (let box = this.element; (box = box.parentElement.closest('details'));) box.open = true;
  }

  focus() {
    this.unfold();
    this.element.querySelector('input, select, textarea').focus();
  }
}
