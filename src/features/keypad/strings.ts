export const strings = {
  keyErase: 'Erase',
  keyConfirm: 'Enter',
};
