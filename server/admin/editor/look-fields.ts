// How a board's game looks on its own page.
import { html, nothing, type TemplateResult } from 'lit';
import {
  choiceField,
  colourField,
  linesField,
  more,
  textField,
  type Field,
} from '../parts/fields.js';
import { attributeText } from '../parts/preview.js';
import { withField, type Form } from './form.js';

/** The library's languages, from its files when the desk is built. */
declare const LANGUAGES: string[];

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

const THEMES: [string, string][] = [
  ['', 'As the player’s device'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];
const SKINS: [string, string][] = [
  ['', 'Numbers'],
  ['fruit', 'Fruit'],
];

const PICTURES = [
  ['backdrop', 'Background picture'],
  ['dropper', 'The submarine’s picture'],
];

export function lookFields({ settings: { look }, game, change, at }: Form): TemplateResult {
  /** A config may have written a colour's name in any of its forms. */
  function field(name: string, label: string, hint?: string): Field<string> {
    const key = Object.keys(look).find((one) => one.replace(/^(--)?arcade-/, '') === name) ?? name;
    const set = (value: string): void => change({ look: withField(look, key, value) });
    return { ...at(`look.${key}`), label, hint, value: attributeText(look[key]) ?? '', set };
  }
  const has = (name: string): boolean => game.looks.includes(name);
  const lang = field('lang', 'The game’s language');
  const languages = [...new Set([...LANGUAGES, lang.value])]
    .filter((tag) => /^[a-z]{2,3}(-[a-z]{2,4})?$/i.test(tag) && tag !== 'en')
    .map((tag): [string, string] => [tag, languageNames.of(tag)!])
    .sort(([, one], [, other]) => one.localeCompare(other));
  const isFaulty = Object.keys(look).some(
    (key) => !key.endsWith('accent') && at(`look.${key}`).fault,
  );
  return html`<div class="fields">
      ${colourField(field('accent', 'Your colour'), '#0b6e83')}
      ${choiceField(field('theme', 'Light or dark'), THEMES)}
      ${has('skin') ? choiceField(field('skin', 'The pieces show'), SKINS) : nothing}
      ${choiceField(lang, [['', 'English'], ...languages])}
    </div>
    ${more('Your own pictures, and more colours', isFaulty, [
      has('faces')
        ? linesField(
            field(
              'faces',
              'Your own pieces',
              'From the smallest up, one on each line: a word, an emoji or a picture’s address.',
            ),
          )
        : nothing,
      ...PICTURES.filter(([name]) => has(name)).map(([name, label]) =>
        textField({ ...field(name, label), placeholder: 'https://…' }),
      ),
      colourField(field('board', 'The board'), '#d9cbb5'),
      colourField(field('background', 'Background'), '#fdfaf4'),
      colourField(field('text', 'Text'), '#33302b'),
    ])}`;
}
