import { create } from '../dom.js';

const MOST_ROWS = 40;

/** A replay would fill the log. */
const describe = ([key, value]) => `${key}:\u00a0${key === 'replay' ? '…' : JSON.stringify(value)}`;

/** Lists the named events of `source` in `list` as they fire, the newest first. */
export function logEvents(source, names, list) {
  for (const name of names) {
    source.addEventListener(name, ({ detail }) => {
      const text = Object.entries(detail).map(describe).join(', ');
      list.prepend(create('li', {}, create('b', {}, name), ' ', text));
      list.children[MOST_ROWS]?.remove();
    });
  }
}
