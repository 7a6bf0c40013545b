export const strings = {
  nextLevel: 'Next level',
};
