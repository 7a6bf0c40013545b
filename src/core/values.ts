/** Whether an untrusted value is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether an untrusted value is a whole number from 0 up. */
export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** An untrusted value, cut short, for an error message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    // No more is looked into than can be shown, as deep nesting takes quadratic time.
    let left = 61;
    const shown = (_: string, part: unknown): unknown => (left-- > 0 ? part : 0);
    text = typeof value === 'number' ? `${value}` : (JSON.stringify(value, shown) ?? typeof value);
  } catch {
    text = typeof value;
  }
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/**
 * Untrusted text in a Unicode normal form. Sorting a run of accents takes quadratic time, so an
 * absurd one is refused. The two half-width kana marks become accents under NFKC.
 */
export function normalized(text: string, form?: 'NFKC'): string {
  if (text.match(/[\p{M}\uff9e\uff9f]+/gu)?.some((run) => run.length > 200)) {
    throw Error('it is over the limit of 200 accents in a row');
  }
  return text.normalize(form);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** Compares JSON by value, since a database or formatter may have reordered its keys. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const entries = Object.entries(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => isSameJson(value, (other as Record<string, unknown>)[key]))
  );
}
