/**
 * Takes the place of `import()` in the built files, each of which gets a copy of this text. It asks
 * for a file's imports beside it, so that one round trip brings them all.
 *
 * Firefox remembers that an address failed, and never asks for it again. A query would give only
 * the file a new address, and not its imports. So a second try writes some letters of their folder
 * as escapes, which is the same folder to a server, and a new one to the browser.
 */
export function importLate(file, imports) {
  const address = new URL(file, import.meta.url).href;
  const maybeEscaped = (letter) =>
    Math.random() < 0.5 ? letter : `%${letter.charCodeAt(0).toString(16)}`;
  const respelled = () =>
    address.replace(/[^/]+(?=\/[^/]+$)/, (folder) =>
      Array.from(decodeURIComponent(folder), maybeEscaped).join(''),
    );
  // Each call of `import()` takes a slow phone some milliseconds, so none is made twice.
  const started = (importLate.started ??= new Map());
  const start = (url) => {
    if (!started.has(url))
      started
        .set(url, import(url))
        .get(url)
        .catch(() => started.delete(url));
    return started.get(url);
  };
  const load = async (from) =>
    (await Promise.all([from, ...imports].map((one) => start(new URL(one, from).href))))[0];

  const asked = (importLate.asked ??= new Map());
  if (!asked.has(file)) {
    const loading = load(address).catch(() => load(respelled()));
    loading.catch(() => asked.delete(file));
    asked.set(file, loading);
  }
  return asked.get(file);
}
