/** What the page's address holds of a challenge or an invitation. Mailers and people add things after it. */
export function codeInAddress(kind: 'challenge' | 'invite'): string | undefined {
  const found = new RegExp(`[?&;]arcade-${kind}=([\\w.-]*)`).exec(location.search);
  return found?.[1].replace(/\.+$/, '');
}
