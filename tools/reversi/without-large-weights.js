/** A Vite plugin for the classic script, which cannot fetch more later. Its level 6 has the small weights. */
export const withoutLargeWeights = () => ({
  name: 'without-large-weights',
  enforce: 'pre',
  load: (id) => (id.endsWith('/large-weights.ts') ? 'export const tables = undefined;' : undefined),
});
