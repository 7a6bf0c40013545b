export const strings = {
  shareCopied: 'Copied',
  copyLink: 'Copy the link from this field.',
};
