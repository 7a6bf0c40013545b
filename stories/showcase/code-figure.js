import { create } from './dom.js';

/** Enough to colour HTML and the scripts in it. Each group's name is a class. */
const TOKENS =
  /(?<comment><!--[^]*?-->|\/\*[^]*?\*\/|(?<=^|\s)\/\/ .*)|(?<string>"[^"\n]*"|(?<!\w)'[^'\n]*')|(?<tag>(?<=<\/?)[a-z][\w-]*)|(?<name>(?<=\s)[a-z-]+(?==")|\b(?:const|let|function|async|await|return|import|export)\b(?= ))/g;

function highlight(text) {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(TOKENS)) {
    const className = Object.keys(match.groups).find((name) => match.groups[name]);
    parts.push(text.slice(end, match.index), create('span', { className }, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}

/** Makes a `<figure class="code">` copy its text, and returns the function that sets the text. */
export function connectCodeFigure(figure) {
  const code = figure.querySelector('code');
  const button = figure.querySelector('.copy');
  button.ariaLive = 'polite';
  let isWanted = false;
  async function copy() {
    // While the figure is busy its text is out of date, so the next one is copied.
    isWanted = figure.ariaBusy === 'true';
    if (isWanted) return;
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      // There is no clipboard over plain HTTP, or without permission.
      getSelection().selectAllChildren(code);
      button.textContent = 'Selected: now copy';
    }
  }
  button.addEventListener('click', copy);
  return (text) => {
    code.replaceChildren(...highlight(text));
    button.textContent = 'Copy';
    figure.ariaBusy = null;
    if (isWanted) void copy();
  };
}
