export const strings = {
  mergeOrder: 'Order of merging, from the smallest up',
};
