import { TAG_NAMES } from '../picker.js';
import { makeLegible } from './legibility.js';
import { SHARED_WITH_WIDGETS } from './settings.js';
import { readStyle } from './style-values.js';

/** An empty page would give the game its serif. */
const FONT = 'system-ui, sans-serif';
const PAIR = { text: '--arcade-text', background: '--arcade-background' };

/** What the choices come to, less the settings in `refused`: what a snippet and the preview show. */
export class Embed {
  /** The game's attributes. `true` is one with no value. */
  attributes = {};
  /** By tag, each widget's own attributes. */
  widgets = {};
  /** The `--arcade-…` properties. */
  styles = {};
  /** By the name of a setting, why its value is left out. */
  problems;
  /** By the name of a setting, a remark on a value that is kept. */
  notes;

  constructor(choices, refused = [], remarks = []) {
    this.tag = choices.tag;
    this.title = choices.goal === 'arcade' ? 'Games' : TAG_NAMES[this.tag];
    this.problems = new Map(refused);
    this.notes = new Map(remarks);
    for (const setting of choices.settings) {
      const value = choices.value(setting.name);
      if (value && choices.isNeeded(setting) && !this.problems.has(setting.name))
        this.#take(setting, value);
    }
    const { 'max-width': maxWidth = '480px', height, ...styles } = this.styles;
    Object.assign(this, { maxWidth, height, styles });
    this.isClassic = choices.value('classic');
    const loading = choices.settings.find(({ name }) => name === 'loading');
    this.loading = choices.isNeeded(loading) && choices.value('loading') && { loading: 'lazy' };
    this.hasFont = choices.value('page-font') || '--arcade-font' in styles;
    this.#keepLegible();
  }

  /** The game and its widgets, each as `{ tag, attributes, styles }`. */
  get elements() {
    const id = `my-${this.tag}`;
    const shared = Object.entries(this.attributes).filter(([name]) =>
      SHARED_WITH_WIDGETS.includes(name),
    );
    const widgets = Object.entries(this.widgets).map(([tag, own]) => ({
      tag,
      attributes: { for: id, ...own, ...Object.fromEntries(shared) },
      styles: {},
    }));
    const attributes = { ...(widgets.length > 0 && { id }), ...this.attributes };
    const styles = this.height ? { height: this.height } : {};
    return [{ tag: this.tag, attributes, styles }, ...widgets];
  }

  /** The styles of what holds the elements. */
  get outerStyles() {
    return {
      ...(Object.keys(this.widgets).length > 0 && { display: 'grid', gap: '12px' }),
      'max-width': this.maxWidth,
      ...(!this.hasFont && { 'font-family': FONT }),
      ...this.styles,
    };
  }

  /** One element with any others as its `children`. A game that is alone needs nothing round it. */
  get root() {
    const { outerStyles, loading } = this;
    const elements = this.elements.map((one) => ({
      ...one,
      attributes: { ...one.attributes, ...loading },
    }));
    const [game] = elements;
    return elements.length > 1
      ? { tag: 'div', attributes: {}, styles: outerStyles, children: elements }
      : { ...game, styles: { ...game.styles, ...outerStyles } };
  }

  #take(setting, value) {
    const { name, kind, sets, widget, attribute, options, tidy } = setting;
    if (sets === 'widget') this.widgets[name] = {};
    else if (sets === 'style') this.#takeStyle(name, readStyle(setting, value));
    // No element would complain of `lang`, or of a menu's `choose`.
    else if (kind === 'select' && !options.includes(value))
      this.problems.set(name, `It must be one of ${options.join(', ')}.`);
    else if (sets === 'attribute')
      (this.widgets[widget] ?? this.attributes)[attribute] = tidy?.(value) ?? value;
  }

  #takeStyle(name, { value, problem }) {
    if (problem) this.problems.set(name, problem);
    else this.styles[name] = value;
  }

  #keepLegible() {
    const own = Object.entries(PAIR).filter(([, name]) => name in this.styles);
    if (own.length === 0) return;
    const chosen = this.attributes.theme;
    const { theme, colours, warning } = makeLegible(
      Object.fromEntries(own.map(([role, name]) => [role, this.styles[name]])),
      chosen,
    );
    this.attributes.theme = theme;
    for (const [role, colour] of Object.entries(colours)) this.styles[PAIR[role]] = colour;
    const [[, name]] = own;
    // The colour's field may be folded away while the theme is picked.
    if (warning)
      for (const field of chosen ? [name, 'theme'] : [name]) this.notes.set(field, warning);
    else if (theme !== chosen)
      this.notes.set(name, `The theme stays ${theme}, so that the text reads on every device.`);
  }
}
