export const strings = {
  startRun: 'Start',
};
