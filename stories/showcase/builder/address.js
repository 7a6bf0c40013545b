// Keeps the builder's choices in the page's address.

/** Servers refuse a long query, so such a one follows this in the fragment, which they never see. */
const LONG_FORM = '#builder?';
const LONGEST_QUERY = 4000;

export const isInLongForm = () => location.hash.startsWith(LONG_FORM);

/** The parameters of these `keys`, as pairs. */
export function readAddress(keys) {
  const query = isInLongForm() ? location.hash.slice(LONG_FORM.length) : location.search;
  return [...new URLSearchParams(query)].filter(([key]) => keys.has(key));
}

/** Replaces the parameters of these `keys`, and leaves any others. */
export function writeAddress(keys, entries, fragment) {
  const others = [...new URLSearchParams(location.search)].filter(([key]) => !keys.has(key));
  const own = String(new URLSearchParams(entries));
  const isLong = own.length > LONGEST_QUERY;
  const address = new URL(location.href);
  address.search = new URLSearchParams(isLong ? others : [...others, ...entries]);
  address.hash = isLong ? LONG_FORM + own : fragment;
  history.replaceState(null, '', address);
}
