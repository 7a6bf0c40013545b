import { create } from '../dom.js';

const MOST_ROWS = 40;

/** A replay would fill the log. */
const shorten = (key, value) => (key === 'replay' ? '…' : value);

/** Lists the named events of `source` in `list` as they fire, the newest first. */
export function logEvents(source, names, list) {
  for (const name of names) {
    source.addEventListener(name, ({ detail }) => {
      const text = JSON.stringify(detail, shorten);
      list.prepend(create('li', {}, create('b', {}, name), ' ', text));
      list.children[MOST_ROWS]?.remove();
    });
  }
}
