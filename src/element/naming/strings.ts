/** What is said where a result is ranked and named. */
export const strings = {
  name: 'Name',
  save: 'Save',
  rankOf: '{rank} of {total}',
  nameRefused: 'That name cannot be used. Try another:',
  unsent: 'Your score is kept, and will be sent later.',
  refused: 'This score was not accepted.',
};
