export const strings = {
  computerStuck: 'The computer could not move.',
};
