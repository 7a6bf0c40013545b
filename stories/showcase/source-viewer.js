import { connectCodeFigure } from './code-figure.js';
import { create } from './dom.js';

const dialog = document.querySelector('#source');

async function fileFigure(name, folder) {
  const copy = create('button', { type: 'button', className: 'copy' });
  const figure = create(
    'figure',
    { className: 'code' },
    create('figcaption', {}, name, copy),
    create('pre', { tabIndex: 0 }, create('code')),
  );
  const response = await fetch(new URL(name, folder)).catch(() => null);
  if (!response?.ok) return create('p', {}, `${name} did not load.`);
  connectCodeFigure(figure)(await response.text());
  return figure;
}

for (const card of document.querySelectorAll('[data-files]')) {
  const { href, textContent: title } = card.querySelector('a');
  async function onclick() {
    const figures = card.dataset.files.split(' ').map((name) => fileFigure(name, href));
    dialog.querySelector('.files').replaceChildren(...(await Promise.all(figures)));
    dialog.querySelector('h2').textContent = title;
    dialog.showModal();
    // It would open where the last recipe's source was left.
    dialog.scrollTo(0, 0);
  }
  card.append(create('button', { onclick, ariaLabel: `Source: ${title}` }, 'Source'));
}
