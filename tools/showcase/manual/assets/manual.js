import { connectCodeFigure } from '../code-figure.js';

for (const figure of document.querySelectorAll('article .code')) connectCodeFigure(figure);

const contents = document.querySelector('#contents');

function revealCurrentPage() {
  const current = contents.querySelector('[aria-current]');
  if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 3;
}
revealCurrentPage();
contents.addEventListener('toggle', revealCurrentPage);

// On a phone the contents cover the page, and a link to one of its sections loads no new one.
contents.addEventListener('click', ({ target }) => {
  if (target.closest('a')) contents.togglePopover(false);
});
