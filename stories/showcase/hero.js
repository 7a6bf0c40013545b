import { snippetOf } from './builder/snippet.js';
import { connectCodeFigure } from './code-figure.js';
import { connectPicker } from './picker.js';

const hero = document.querySelector('#hero');
const cabinet = hero.querySelector('.cabinet');
const showCode = connectCodeFigure(hero.querySelector('.code'));

connectPicker(hero, cabinet.firstElementChild.localName, (tag) => {
  if (cabinet.firstElementChild.localName !== tag)
    cabinet.replaceChildren(document.createElement(tag));
  showCode(snippetOf([{ tag, attributes: {} }]));
});
