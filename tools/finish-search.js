/** Runs a search to its end at once, and gives its result. */
export function finish(search) {
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
