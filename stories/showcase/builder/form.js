import { create } from '../dom.js';
import { Field } from './fields.js';
import { GOALS } from './goals.js';

/** The folding groups, by the names of their settings. Any other setting is a rule of the game. */
const GROUPS = {
  'Days, clock and tries': /^(seed|day|first-day|time-.*|attempts|start-screen)$/,
  'Scores and sharing': /^(share|challenge|score-board|game-stats|server)/,
  Pictures: /^(skin|faces|dropper|backdrop)$/,
  'Colours, type and size': /^(--arcade-(?!tile)|theme|page-font|max-width|height)/,
  'Tile colours': /^--arcade-tile/,
  'Language and sound': /^(lang|label|sound|muted)$/,
  'On your page': /^(save-key|no-.*|keys|swipe|paused|debug|loading|classic)$/,
};
const RULES = 'Rules';

const groupOf = ({ name }) =>
  Object.keys(GROUPS).find((title) => GROUPS[title].test(name)) ?? RULES;

/** The fields of the present goal and game: a few at first, and the rest folded away. */
export class Form {
  #first;
  #more;
  #onChange;
  #outline;
  #fields = [];
  #groups;

  constructor(form, onChange) {
    this.#first = form.querySelector('.first');
    this.#more = form.querySelector('.more');
    this.#onChange = onChange;
    this.#groups = new Map(
      [RULES, ...Object.keys(GROUPS)].map((title) => [
        title,
        create('details', {}, create('summary', {}, title, create('small', {})), create('div', {})),
      ]),
    );
    this.#more.querySelector('.groups').append(...this.#groups.values());
    form.addEventListener('submit', (event) => event.preventDefault());
  }

  show(choices) {
    const outline = `${choices.goal} ${choices.tag} ${choices.format === 'iframe'}`;
    if (outline !== this.#outline) this.#build(choices);
    this.#outline = outline;
    for (const field of this.#fields) {
      field.value = choices.value(field.setting.name);
      field.element.hidden = !choices.isNeeded(field.setting);
    }
    for (const box of [this.#more, ...this.#groups.values()]) {
      const within = this.#fields.filter(({ element }) => !element.hidden && box.contains(element));
      const changed = within.filter(({ setting }) => choices.isChanged(setting)).length;
      box.hidden = within.length === 0;
      box.querySelector('small').textContent = changed ? `${changed} changed` : '';
    }
  }

  /** Marks the fields, and gives those whose values are refused. */
  mark({ problems, notes }) {
    for (const field of this.#fields) {
      const { name } = field.setting;
      if (field.mark(problems.get(name), notes.get(name))) field.unfold();
    }
    return this.#fields.filter(({ setting }) => problems.has(setting.name));
  }

  fieldNamed(name) {
    return this.#fields.find(({ setting }) => setting.name === name);
  }

  #build({ goal, settings, format }) {
    // A frame cannot tell which page it is on.
    const first = [...GOALS[goal].first, ...(format === 'iframe' ? ['share-link'] : [])];
    this.#fields = settings.map((setting) => new Field(setting, this.#onChange));
    const elementsWhere = (test) =>
      this.#fields.filter(({ setting }) => test(setting)).map(({ element }) => element);
    const isNamed =
      (wanted) =>
      ({ name, key }) =>
        wanted === name || wanted === key;
    this.#first.replaceChildren(...first.flatMap((wanted) => elementsWhere(isNamed(wanted))));
    for (const [title, group] of this.#groups) {
      const belongs = (setting) =>
        !first.some((wanted) => isNamed(wanted)(setting)) && groupOf(setting) === title;
      group.lastElementChild.replaceChildren(...elementsWhere(belongs));
    }
  }
}
