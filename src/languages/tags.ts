/** A `lang` as pages write it, in the form that `Intl` takes. `undefined` if it names no language. */
export function canonicalTag(written: string): string | undefined {
  const tag = written
    .trim()
    .replaceAll('_', '-')
    .replace(/^zh-yue(?!-han)/i, 'zh-Hant')
    // Intl refuses an extended language subtag, such as the cmn of zh-cmn-Hans.
    .replace(/^(\w+)-[a-z]{3}\b/i, '$1');
  for (const attempt of [tag, tag.split('-')[0]]) {
    try {
      return Intl.getCanonicalLocales(attempt)[0];
    } catch {
      // Its language may still be sound.
    }
  }
  return undefined;
}

/** The name of the table that serves a canonical tag. */
export function languageOf(tag: string): string {
  const base = tag.split('-')[0];
  if (base !== 'zh') return base;
  return /-(Hant|TW|HK|MO)/.test(tag) && !tag.includes('-Hans') ? 'zh-Hant' : 'zh-Hans';
}
