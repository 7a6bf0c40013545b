// The colours and shapes that all stages draw with, so that their faces mix well.

export const INK = '#33374d';
export const GREY = '#8590a3';
export const SILVER = '#cbd4e1';
export const WHITE = '#fff';
export const RED = '#e5484d';
export const WINE = '#a82a45';
export const PINK = '#f582ab';
export const ORANGE = '#f5802b';
export const YELLOW = '#fbbf24';
export const GOLD = '#d6920f';
export const TAN = '#e0aa6a';
export const BROWN = '#96582f';
export const LIME = '#b5dc6a';
export const GREEN = '#3fa55b';
export const PINE = '#22704a';
export const TEAL = '#17a2a0';
export const SKY = '#8fd0f2';
export const BLUE = '#2f7bd9';
export const NAVY = '#29488f';
export const LILAC = '#c7aef2';
export const PURPLE = '#8457cc';

export const WHOLE_BACKDROP = 'M0 0h100v100H0z';

export function oval(x: number, y: number, across: number, down: number): string {
  const half = `a${across} ${down} 0 0 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export function dot(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const corner = (right: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}`;
  return (
    `M${x + radius} ${y}H${x + width - radius}${corner(1, 1)}V${y + height - radius}` +
    `${corner(-1, 1)}H${x + radius}${corner(-1, -1)}V${y + radius}${corner(1, -1)}z`
  );
}

/** A cloud whose flat base starts at x, y and is 20 long. */
export function cloud(x: number, y: number): string {
  return `M${x} ${y}a3.5 3.5 0 0 1 1-7 6 6 0 0 1 11-2 4 4 0 0 1 6 3 3 3 0 0 1 2 6z`;
}
