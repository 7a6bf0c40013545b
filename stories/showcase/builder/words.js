export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
