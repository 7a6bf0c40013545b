export const strings = {
  dailyTagline: 'One deal a day, always winnable',
};
